BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0014');
CREATE TABLE allowances (
	"key" TEXT NOT NULL, 
	rested_at DOUBLE NOT NULL, 
	CONSTRAINT pk_allowances PRIMARY KEY ("key")
);
CREATE TABLE avoidances (
	person_id BIGINT NOT NULL, 
	trace BLOB NOT NULL, 
	CONSTRAINT pk_avoidances PRIMARY KEY (person_id, trace), 
	CONSTRAINT fk_avoidances_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
CREATE TABLE bans (
	id BIGINT NOT NULL, 
	trace BLOB NOT NULL, 
	subject TEXT NOT NULL, 
	banned_at DOUBLE NOT NULL, 
	CONSTRAINT pk_bans PRIMARY KEY (id), 
	CONSTRAINT uq_bans_trace UNIQUE (trace)
);
CREATE TABLE batch_files (
	id INTEGER NOT NULL, 
	batch_id BIGINT NOT NULL, 
	fate TEXT NOT NULL, 
	import_id BIGINT, 
	size INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_batch_files PRIMARY KEY (id), 
	CONSTRAINT fk_batch_files_batch_id FOREIGN KEY(batch_id) REFERENCES batches (id) ON DELETE CASCADE, 
	CONSTRAINT fk_batch_files_import_id FOREIGN KEY(import_id) REFERENCES imports (id) ON DELETE SET NULL
);
INSERT INTO "batch_files" VALUES(1,197633646292523,'kept',44533278308926,319,'1.mat','',X'');
INSERT INTO "batch_files" VALUES(2,197633646292523,'kept',123975411817237,341,'2.mat','',X'');
CREATE TABLE batches (
	id BIGINT NOT NULL, 
	person_id BIGINT NOT NULL, 
	place TEXT NOT NULL, 
	added_at DOUBLE NOT NULL, 
	finished BOOLEAN NOT NULL, 
	share DOUBLE NOT NULL, 
	game INTEGER NOT NULL, 
	CONSTRAINT pk_batches PRIMARY KEY (id), 
	CONSTRAINT fk_batches_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "batches" VALUES(197633646292523,70,'{"platform":"telegram","chat":"5000000316","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true}',1.7985674637867789269e+09,1,5.26315789473684181309e-02,0);
CREATE TABLE challenges (
	code TEXT NOT NULL, 
	challenger_id BIGINT NOT NULL, 
	terms TEXT NOT NULL, 
	message TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	CONSTRAINT pk_challenges PRIMARY KEY (code), 
	CONSTRAINT fk_challenges_challenger_id FOREIGN KEY(challenger_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "challenges" VALUES('94DU78TF9S2V',51,'{"place":{"platform":"telegram","chat":"-1005000000264","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true},"length":3,"cube":true,"tempo":"live","invitation":false,"account":"5000000265","username":"","name":"Bob","variant":"standard","by_admin":true}','3',1.79856836082036757474e+09);
INSERT INTO "challenges" VALUES('PNG3UQTDRF2D',51,'{"place":{"platform":"telegram","chat":"5000000263","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true},"length":1,"cube":true,"tempo":"slow","invitation":true,"account":"","username":"","name":"","variant":"standard","by_admin":false}','3',1.7988266608278932571e+09);
CREATE TABLE club_scores (
	id INTEGER NOT NULL, 
	community TEXT NOT NULL, 
	person_id BIGINT NOT NULL, 
	opponent_id BIGINT, 
	games_won INTEGER NOT NULL, 
	games_lost INTEGER NOT NULL, 
	points_won INTEGER NOT NULL, 
	points_lost INTEGER NOT NULL, 
	scored_at DOUBLE NOT NULL, 
	entered_for TEXT, 
	CONSTRAINT pk_club_scores PRIMARY KEY (id), 
	CONSTRAINT fk_club_scores_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_club_scores_opponent_id FOREIGN KEY(opponent_id) REFERENCES people (id) ON DELETE SET NULL
);
INSERT INTO "club_scores" VALUES(1,'telegram:-1005000000044',21,22,1,0,2,0,1.79856744929140448564e+09,NULL);
INSERT INTO "club_scores" VALUES(2,'telegram:-1005000000044',22,21,0,1,0,2,1.79856744929140448564e+09,NULL);
INSERT INTO "club_scores" VALUES(3,'telegram:-1005000000049',23,24,1,0,2,0,1.79856744935593533519e+09,NULL);
INSERT INTO "club_scores" VALUES(4,'telegram:-1005000000049',24,23,0,1,0,2,1.79856744935593533519e+09,NULL);
INSERT INTO "club_scores" VALUES(5,'telegram:-1005000000284',60,62,1,0,1,0,1.79856746138428306579e+09,NULL);
INSERT INTO "club_scores" VALUES(6,'telegram:-1005000000284',62,60,0,1,0,1,1.79856746138428306579e+09,NULL);
INSERT INTO "club_scores" VALUES(7,'telegram:-1005000000284',61,63,0,1,0,1,1798567461.56124,NULL);
INSERT INTO "club_scores" VALUES(8,'telegram:-1005000000284',63,61,1,0,1,0,1798567461.56124,NULL);
INSERT INTO "club_scores" VALUES(9,'telegram:-1005000000299',66,67,0,1,0,1,1.79856746195251297956e+09,NULL);
INSERT INTO "club_scores" VALUES(10,'telegram:-1005000000299',67,66,1,0,1,0,1.79856746195251297956e+09,NULL);
INSERT INTO "club_scores" VALUES(11,'telegram:-1005000000299',64,65,1,0,1,0,1.79856746207121801373e+09,NULL);
INSERT INTO "club_scores" VALUES(12,'telegram:-1005000000299',65,64,0,1,0,1,1.79856746207121801373e+09,NULL);
CREATE TABLE coach_subjects (
	chat TEXT NOT NULL, 
	message TEXT NOT NULL, 
	person_id BIGINT NOT NULL, 
	decision TEXT NOT NULL, 
	takes_plays BOOLEAN NOT NULL, 
	shown_at DOUBLE NOT NULL, 
	CONSTRAINT pk_coach_subjects PRIMARY KEY (chat, message), 
	CONSTRAINT fk_coach_subjects_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "coach_subjects" VALUES('telegram:5000000316','5',70,'{"game":{"position":[[10,0,0,0,0,2,2,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[10,0,0,0,0,2,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_move","dice":[5,2],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"chosen":"move 8/3 6/4","best":"move 8/6 5/0","cost":0.0331,"why":{"reasons":[{"kind":"bears_off","numbers":{"many":11,"few":10}},{"kind":"wins","numbers":{"good":0.54764,"bad":0.54032}}],"habit":"wastes_pips","better":"8/6 5/off","other":"8/3 6/4"},"exact":true}',1,1.79856746374557971953e+09);
CREATE TABLE communities (
	"key" TEXT NOT NULL, 
	settings TEXT NOT NULL, 
	daily_posted TEXT, 
	CONSTRAINT pk_communities PRIMARY KEY ("key")
);
INSERT INTO "communities" VALUES('telegram:-1005000000016','{"language":"","locale":"en","games_in":null,"daily_in":null,"quiet":false,"greeted":false,"zone":"","admins_open_events":false,"season":1}',NULL);
INSERT INTO "communities" VALUES('telegram:-1005000000020','{"language":"","locale":"en","games_in":null,"daily_in":null,"quiet":false,"greeted":false,"zone":"","admins_open_events":false,"season":1}',NULL);
INSERT INTO "communities" VALUES('telegram:-1005000000024','{"language":"","locale":"en","games_in":null,"daily_in":null,"quiet":false,"greeted":false,"zone":"","admins_open_events":false,"season":1}',NULL);
INSERT INTO "communities" VALUES('telegram:-1005000000029','{"language":"","locale":"en","games_in":null,"daily_in":null,"quiet":false,"greeted":false,"zone":"","admins_open_events":false,"season":1}',NULL);
INSERT INTO "communities" VALUES('telegram:-1005000000035','{"language":"","locale":"en","games_in":null,"daily_in":null,"quiet":false,"greeted":false,"zone":"","admins_open_events":false,"season":1}',NULL);
INSERT INTO "communities" VALUES('telegram:-1005000000040','{"language":"","locale":"en","games_in":null,"daily_in":null,"quiet":false,"greeted":false,"zone":"","admins_open_events":false,"season":1}',NULL);
INSERT INTO "communities" VALUES('telegram:-1005000000044','{"language":"","locale":"en","games_in":null,"daily_in":null,"quiet":false,"greeted":false,"zone":"","admins_open_events":false,"season":1}',NULL);
INSERT INTO "communities" VALUES('telegram:-1005000000049','{"language":"","locale":"en","games_in":null,"daily_in":null,"quiet":false,"greeted":false,"zone":"","admins_open_events":false,"season":1}',NULL);
INSERT INTO "communities" VALUES('telegram:-1005000000101','{"language":"","locale":"en","games_in":null,"daily_in":null,"quiet":false,"greeted":false,"zone":"","admins_open_events":false,"season":1}',NULL);
INSERT INTO "communities" VALUES('telegram:-1005000000264','{"language":"","locale":"en","games_in":null,"daily_in":null,"quiet":false,"greeted":false,"zone":"","admins_open_events":false,"season":1}',NULL);
INSERT INTO "communities" VALUES('telegram:-1005000000276','{"language":"","locale":"en","games_in":null,"daily_in":null,"quiet":false,"greeted":false,"zone":"","admins_open_events":false,"season":1}',NULL);
INSERT INTO "communities" VALUES('telegram:-1005000000284','{"language":"","locale":"en","games_in":null,"daily_in":null,"quiet":false,"greeted":false,"zone":"","admins_open_events":false,"season":1}',NULL);
INSERT INTO "communities" VALUES('telegram:-1005000000299','{"language":"","locale":"en","games_in":null,"daily_in":null,"quiet":false,"greeted":false,"zone":"","admins_open_events":false,"season":1}',NULL);
INSERT INTO "communities" VALUES('telegram:-1005000000312','{"language":"","locale":"en","games_in":null,"daily_in":null,"quiet":false,"greeted":false,"zone":"","admins_open_events":false,"season":1}',NULL);
CREATE TABLE daily_quizzes (
	community TEXT NOT NULL, 
	place TEXT NOT NULL, 
	due_at DOUBLE NOT NULL, 
	CONSTRAINT pk_daily_quizzes PRIMARY KEY (community), 
	CONSTRAINT fk_daily_quizzes_community FOREIGN KEY(community) REFERENCES communities ("key") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE daily_tries (
	person_id BIGINT NOT NULL, 
	day TEXT NOT NULL, 
	match_id BIGINT NOT NULL, 
	score INTEGER, 
	CONSTRAINT pk_daily_tries PRIMARY KEY (person_id, day), 
	CONSTRAINT fk_daily_tries_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "daily_tries" VALUES(33,'2026-12-29',235017529943853,NULL);
INSERT INTO "daily_tries" VALUES(34,'2026-12-29',168199802719820,NULL);
INSERT INTO "daily_tries" VALUES(35,'2026-12-29',193956767142798,NULL);
INSERT INTO "daily_tries" VALUES(36,'2026-12-29',163522460763239,NULL);
INSERT INTO "daily_tries" VALUES(37,'2026-12-29',98090044926425,NULL);
INSERT INTO "daily_tries" VALUES(38,'2026-12-29',80800698902826,NULL);
INSERT INTO "daily_tries" VALUES(39,'2026-12-29',221680152314757,90);
CREATE TABLE directors (
	person_id BIGINT NOT NULL, 
	tournament_id BIGINT NOT NULL, 
	opened_at DOUBLE NOT NULL, 
	admin_at DOUBLE, 
	CONSTRAINT pk_directors PRIMARY KEY (person_id, tournament_id), 
	CONSTRAINT fk_directors_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_directors_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "directors" VALUES(57,46520896011491,1.79856746101745080951e+09,NULL);
INSERT INTO "directors" VALUES(60,270700191826157,1.7985674611248013973e+09,NULL);
INSERT INTO "directors" VALUES(64,138603612101397,1.79856746168959593769e+09,NULL);
CREATE TABLE entrants (
	tournament_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	person_id BIGINT, 
	withdrawn BOOLEAN NOT NULL, 
	no_shows INTEGER NOT NULL, 
	ready_at DOUBLE, 
	turned_up BOOLEAN NOT NULL, ready_until DOUBLE, waited DOUBLE DEFAULT '0' NOT NULL, removed BOOLEAN DEFAULT 0 NOT NULL, late BOOLEAN DEFAULT 0 NOT NULL, applying BOOLEAN DEFAULT 0 NOT NULL, division INTEGER DEFAULT '1' NOT NULL, place INTEGER, points INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_entrants PRIMARY KEY (tournament_id, number), 
	CONSTRAINT fk_entrants_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE SET NULL, 
	CONSTRAINT fk_entrants_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "entrants" VALUES(46520896011491,1,57,0,0,NULL,0,NULL,0.0,0,0,0,1,NULL,0);
INSERT INTO "entrants" VALUES(46520896011491,2,58,0,0,NULL,0,NULL,0.0,0,0,0,1,NULL,0);
INSERT INTO "entrants" VALUES(46520896011491,3,59,0,0,NULL,0,NULL,0.0,0,0,0,1,NULL,0);
INSERT INTO "entrants" VALUES(270700191826157,1,60,0,0,1.79856746166281962397e+09,1,NULL,0.0,0,0,0,1,NULL,0);
INSERT INTO "entrants" VALUES(270700191826157,2,61,0,0,NULL,1,NULL,0.0,0,0,0,1,NULL,0);
INSERT INTO "entrants" VALUES(270700191826157,3,62,0,0,NULL,1,NULL,0.0,0,0,0,1,NULL,0);
INSERT INTO "entrants" VALUES(270700191826157,4,63,0,0,NULL,1,NULL,0.0,0,0,0,1,NULL,0);
INSERT INTO "entrants" VALUES(138603612101397,1,64,0,0,NULL,1,NULL,0.0,0,0,0,1,NULL,0);
INSERT INTO "entrants" VALUES(138603612101397,2,65,0,0,NULL,1,NULL,0.0,0,0,0,1,NULL,0);
INSERT INTO "entrants" VALUES(138603612101397,3,66,0,0,NULL,1,NULL,0.0,0,0,0,1,NULL,0);
INSERT INTO "entrants" VALUES(138603612101397,4,67,0,0,1.79856746217882752423e+09,1,NULL,0.0,0,0,0,1,NULL,0);
CREATE TABLE frames (
	token TEXT NOT NULL, 
	match_id BIGINT NOT NULL, 
	content BLOB NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	CONSTRAINT pk_frames PRIMARY KEY (token), 
	CONSTRAINT fk_frames_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
CREATE TABLE game_results (
	match_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	side TEXT NOT NULL, 
	person_id BIGINT NOT NULL, 
	opponent_id BIGINT, 
	category TEXT NOT NULL, 
	won BOOLEAN NOT NULL, 
	points INTEGER NOT NULL, 
	margin INTEGER NOT NULL, 
	own_rolls INTEGER NOT NULL, 
	own_doubles INTEGER NOT NULL, 
	own_pips INTEGER NOT NULL, 
	other_rolls INTEGER NOT NULL, 
	other_doubles INTEGER NOT NULL, 
	other_pips INTEGER NOT NULL, 
	error_rate DOUBLE, 
	finished_at DOUBLE NOT NULL, 
	CONSTRAINT pk_game_results PRIMARY KEY (match_id, number, side), 
	CONSTRAINT fk_game_results_opponent_id FOREIGN KEY(opponent_id) REFERENCES people (id) ON DELETE SET NULL, 
	CONSTRAINT fk_game_results_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "game_results" VALUES(149457219921952,2,'white',7,NULL,'medium',1,2,2,1,1,12,0,0,0,NULL,1.79856744871316504476e+09);
INSERT INTO "game_results" VALUES(219237389105162,2,'white',8,NULL,'medium',1,2,2,1,1,12,0,0,0,NULL,1.79856744878020405765e+09);
INSERT INTO "game_results" VALUES(236182719528489,2,'white',21,22,'people',1,2,2,1,1,12,0,0,0,NULL,1.79856744929140448564e+09);
INSERT INTO "game_results" VALUES(236182719528489,2,'black',22,21,'people',0,2,2,0,0,0,1,1,12,NULL,1.79856744929140448564e+09);
INSERT INTO "game_results" VALUES(108892333516905,2,'white',23,24,'people',1,2,2,1,1,12,0,0,0,NULL,1.79856744935593533519e+09);
INSERT INTO "game_results" VALUES(108892333516905,2,'black',24,23,'people',0,2,2,0,0,0,1,1,12,NULL,1.79856744935593533519e+09);
INSERT INTO "game_results" VALUES(181924047308027,2,'white',31,NULL,'hotseat',1,2,2,1,1,12,0,0,0,NULL,1.7985674497997710705e+09);
INSERT INTO "game_results" VALUES(271417855973911,2,'white',32,NULL,'hotseat',1,2,2,1,1,12,0,0,0,NULL,1.79856744985710477824e+09);
INSERT INTO "game_results" VALUES(221680152314757,2,'white',39,NULL,'daily',1,2,2,1,1,12,0,0,0,NULL,1.79856745051674365995e+09);
INSERT INTO "game_results" VALUES(11094364652228,2,'white',46,NULL,'practice',1,2,2,1,1,12,0,0,0,NULL,1.79856745093596577644e+09);
INSERT INTO "game_results" VALUES(169247146730355,2,'white',47,NULL,'practice',1,2,2,1,1,12,0,0,0,NULL,1.79856745100551342966e+09);
INSERT INTO "game_results" VALUES(223457611205721,1,'white',50,NULL,'easy',0,6,3,28,5,241,29,2,225,NULL,1.79856745433178353307e+09);
INSERT INTO "game_results" VALUES(121954193349635,2,'white',60,62,'people',1,1,1,0,0,0,0,0,0,NULL,1.79856746138428306579e+09);
INSERT INTO "game_results" VALUES(121954193349635,2,'black',62,60,'people',0,1,1,0,0,0,0,0,0,NULL,1.79856746138428306579e+09);
INSERT INTO "game_results" VALUES(214172184724388,2,'white',63,61,'people',1,1,1,0,0,0,0,0,0,NULL,1798567461.56124);
INSERT INTO "game_results" VALUES(214172184724388,2,'black',61,63,'people',0,1,1,0,0,0,0,0,0,NULL,1798567461.56124);
INSERT INTO "game_results" VALUES(41847969320548,2,'white',67,66,'people',1,1,1,0,0,0,0,0,0,NULL,1.79856746195251297956e+09);
INSERT INTO "game_results" VALUES(41847969320548,2,'black',66,67,'people',0,1,1,0,0,0,0,0,0,NULL,1.79856746195251297956e+09);
INSERT INTO "game_results" VALUES(65838757688119,2,'white',64,65,'people',1,1,1,0,0,0,0,0,0,NULL,1.79856746207121801373e+09);
INSERT INTO "game_results" VALUES(65838757688119,2,'black',65,64,'people',0,1,1,0,0,0,0,0,0,NULL,1.79856746207121801373e+09);
INSERT INTO "game_results" VALUES(156358109667488,2,'white',68,NULL,'medium',0,1,1,0,0,0,1,0,10,NULL,1.79856746248036217694e+09);
CREATE TABLE games (
	match_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	seed BLOB NOT NULL, 
	start TEXT NOT NULL, 
	log TEXT NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (match_id, number), 
	CONSTRAINT fk_games_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES(189236184514287,1,X'B91608C60327B8304BBC9D1D8916ABE4EEFEE2D51F055CCD661DC63084781437','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 6 5');
INSERT INTO "games" VALUES(189236184514287,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_roll","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(261250432549542,1,X'2D2806796B191D370383CD37811DCB30CA0822F20A93B44F6A694A3D2586E52C','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 3 1');
INSERT INTO "games" VALUES(261250432549542,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(185491773362954,1,X'E44EABB9092D8DF2E54A2D579649F05005E039CAB9FFEE504DBFB05371F3BCBA','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','black roll 4 1
black move 24/23 24/20');
INSERT INTO "games" VALUES(185491773362954,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(5406660071898,1,X'53A20E3CCAFA57C9E886AA261DC3183743BE34220E8DD4AB905ECD1A3A493332','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 6 3');
INSERT INTO "games" VALUES(5406660071898,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(105930077041583,1,X'1B6B29BE0C4C41A55DBC1E69F70C8D8A7ED7CE619F44B6191B7DF0B79572EE9B','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 5 3');
INSERT INTO "games" VALUES(105930077041583,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(196210493424209,1,X'E989643A03EA3B64B96B5F78CEA71B38C31B3F4306DBFC7C5661CB05145E8F7B','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','black roll 3 2
black move 24/22 13/10');
INSERT INTO "games" VALUES(196210493424209,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"black","phase":"doubled","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(149457219921952,1,X'C9377D5CB4E232F552F1D3992A66925680A99DD4E42AA75DD7B48170FF8FD4D8','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','black roll 3 2
black move 24/22 13/10');
INSERT INTO "games" VALUES(149457219921952,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[14,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_roll","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":5,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 3 3
white move 1/0');
INSERT INTO "games" VALUES(219237389105162,1,X'DF54C6229358A09DC520189AA62B30C3CA4F47E9D4C9413DFDC1BC81A21855F7','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 3 2');
INSERT INTO "games" VALUES(219237389105162,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[14,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_roll","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 3 3
white move 1/0');
INSERT INTO "games" VALUES(82632435014475,1,X'068BE5F58A0B435B20FABC41C5257BDE2E4B344B213E4FBA12E1318C00F9E344','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 2 1');
INSERT INTO "games" VALUES(82632435014475,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_roll","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(180987169477970,1,X'1C2AF263394922825C20478CB47A10904851FB331017B4B8437079E852026409','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 4 3');
INSERT INTO "games" VALUES(180987169477970,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(164905066135715,1,X'0D5E719AD82C0E46CC0D6825A64964884DB662E97873B48CEE193A8051792893','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','black roll 5 1');
INSERT INTO "games" VALUES(164905066135715,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(200453389210050,1,X'AFC9C2566A3D32C6BD1B41D205DD6E9E6F4DB019F3ACF0F406B10661E515A21A','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 5 1');
INSERT INTO "games" VALUES(200453389210050,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(275932721110217,1,X'89ADB2E0FC5590D0EC9BA4AF5EAE3978A0C0CA2803674E3AC7730D7553FCA3BB','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','black roll 4 3');
INSERT INTO "games" VALUES(275932721110217,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(114047628883631,1,X'00368AC79003220330F3601B53DF2295EC979AAEFD63E4E56A3255F8BBA0D029','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 6 5');
INSERT INTO "games" VALUES(114047628883631,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"black","phase":"doubled","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(236182719528489,1,X'EB85CD3EB6FB7CF92BD00DA097CF4F1902C0C5ACF07890AC595C2153C6921400','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','black roll 3 1');
INSERT INTO "games" VALUES(236182719528489,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[14,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_roll","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":5,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 3 3
white move 1/0');
INSERT INTO "games" VALUES(108892333516905,1,X'515C1EC9D6168B8B0A6A6F2AD2A7C004EF5A4F9FCEE2AF55A7CE8BE2BCD6D6EB','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','black roll 5 2');
INSERT INTO "games" VALUES(108892333516905,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[14,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_roll","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 3 3
white move 1/0');
INSERT INTO "games" VALUES(254693599066560,1,X'1DD8507599CA76C186EE2DA70DEF59530FDA69F4A47F7C9CBA7C128965844968','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 5 3');
INSERT INTO "games" VALUES(254693599066560,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_roll","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(231256069952319,1,X'BF4213B1533A4A51D130F57BA94C3BE56E31A8E3E5BC59AE5392389C6DB578BA','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 2 1');
INSERT INTO "games" VALUES(231256069952319,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(217448152635880,1,X'F347D9F427DE3D8C4C223D44D7F1062A0CD154055EB6D77C86383E8F058914DB','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','black roll 5 2');
INSERT INTO "games" VALUES(217448152635880,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(253938877620210,1,X'27D5727A079E8EEFAB62F10FAF690AA2B8C5813F01104DBE5BCD24EFACFDE645','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 3 2');
INSERT INTO "games" VALUES(253938877620210,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(161490245473569,1,X'7B40B9DE6C5464CD0E296244957BF7B006351082CF4E9C9BDA58F4015DCC67C3','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 4 1');
INSERT INTO "games" VALUES(161490245473569,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(130888336638332,1,X'AFA8C2B7727DA1F6CD10CF8B92D7788B23BB81A7E5446789F48C5FC49CD49486','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 4 3');
INSERT INTO "games" VALUES(130888336638332,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"black","phase":"doubled","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(181924047308027,1,X'C6BC27B59DC4308A4E669EC2943596F88E606C9D21FE51249CC41747220B1156','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 3 2');
INSERT INTO "games" VALUES(181924047308027,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[14,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_roll","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":5,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 3 3
white move 1/0');
INSERT INTO "games" VALUES(271417855973911,1,X'9D0DF519198C987BFC1F77444D680832F1DDCAAAC0AF2946023A247D5EE3068A','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 6 5');
INSERT INTO "games" VALUES(271417855973911,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[14,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_roll","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 3 3
white move 1/0');
INSERT INTO "games" VALUES(235017529943853,1,X'2982E9777C57B6E284FF28075ADF79C21B5AB35A8A9E02D10DE7D0ACF40CD450','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":false,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','black roll 4 3
black move 24/21 8/4
white roll 4 1');
INSERT INTO "games" VALUES(235017529943853,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_roll","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(168199802719820,1,X'2982E9777C57B6E284FF28075ADF79C21B5AB35A8A9E02D10DE7D0ACF40CD450','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":false,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','black roll 4 3
black move 24/21 8/4
white roll 4 1');
INSERT INTO "games" VALUES(168199802719820,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(193956767142798,1,X'2982E9777C57B6E284FF28075ADF79C21B5AB35A8A9E02D10DE7D0ACF40CD450','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":false,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','black roll 4 3
black move 24/21 8/4
white roll 4 1');
INSERT INTO "games" VALUES(193956767142798,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(163522460763239,1,X'2982E9777C57B6E284FF28075ADF79C21B5AB35A8A9E02D10DE7D0ACF40CD450','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":false,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','black roll 4 3
black move 24/21 8/4
white roll 4 1');
INSERT INTO "games" VALUES(163522460763239,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(98090044926425,1,X'2982E9777C57B6E284FF28075ADF79C21B5AB35A8A9E02D10DE7D0ACF40CD450','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":false,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','black roll 4 3
black move 24/21 8/4
white roll 4 1');
INSERT INTO "games" VALUES(98090044926425,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(80800698902826,1,X'2982E9777C57B6E284FF28075ADF79C21B5AB35A8A9E02D10DE7D0ACF40CD450','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":false,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','black roll 4 3
black move 24/21 8/4
white roll 4 1');
INSERT INTO "games" VALUES(80800698902826,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"black","phase":"doubled","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(221680152314757,1,X'2982E9777C57B6E284FF28075ADF79C21B5AB35A8A9E02D10DE7D0ACF40CD450','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":false,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','black roll 4 3
black move 24/21 8/4
white roll 4 1');
INSERT INTO "games" VALUES(221680152314757,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[14,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_roll","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 3 3
white move 1/0');
INSERT INTO "games" VALUES(115934416498476,1,X'3D61BF7BD7DF78234FAF15404A2E08DD24D0B9E7BC86B9DDA6DB747FF3922A37','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(115934416498476,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_roll","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(189990142237634,1,X'AA471B845E8C64AFA93F1301514E8BCD7FD3C42AAA37F44A237F8FC5BD2CC230','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(189990142237634,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(237939535452038,1,X'B3714C5077885B25E94B15221AADD37E7943F299BB559E980705348807A3A45C','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(237939535452038,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(6927137858399,1,X'762DA99813F583C17F999DD1D95CFC0788ADFCB34E1ADD243B296A4C42C76EC0','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(6927137858399,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(29640636290849,1,X'2B5D0D5FE1F01FE096D96E85A121FA58B6D967ACBA55BD27B31A1D7406C4BAC9','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(29640636290849,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(73456883647297,1,X'387478E8663502BB5364BAE0C8178DFDDB58C2AC8BDF02A2B82BF8BE47912213','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(73456883647297,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"black","phase":"doubled","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(11094364652228,1,X'26588BF3CD9AC972BBB829908BD61D512CFACE541E6B2E71839DE14DFC580964','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(11094364652228,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[14,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_roll","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":5,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 3 3
white move 1/0');
INSERT INTO "games" VALUES(169247146730355,1,X'C7410D93254247CF1A06FD7B28CE5054AE0FB59E1350082C12FB31246262370C','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(169247146730355,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[14,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_roll","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 3 3
white move 1/0');
INSERT INTO "games" VALUES(240211862402287,1,X'3CC001D19A21CE2EA609C4065D89A98A890A17BF1962AE99BDED98E6DAB40A5E','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','black roll 6 1');
INSERT INTO "games" VALUES(240211862402287,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(223457611205721,1,X'338EC18FA1EA5364CE7EDE59FB758819A94DAC93342144962851B101F9549722','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 6 5
white move 24/18 18/13
black roll 6 4
black move 24/20 20/14
white roll 4 6
white move 24/18 18/14
black roll 4 1
black move 14/10 8/7
white roll 3 2
white move 6/4 4/1*
black roll 4 1
black move 25/24* 6/2
white roll 6 6
white move
black roll 4 3
black move 10/7 6/2
white roll 2 4
white move 25/21 13/11
black double
white take
black roll 4 1
black move 13/9 9/8
white roll 3 6
white move 21/15 8/5
black roll 4 1
black move 24/20* 7/6
white roll 1 5
white move 25/24 6/1
black roll 2 6
black move 13/11* 13/7
white roll 1 4
white move 25/21 21/20
black roll 1 5
black move 11/10* 10/5*
white roll 4 2
white move 25/21
black roll 1 5
black move 6/1* 5/4*
white roll 3 5
white move 25/22 25/20
black roll 2 4
black move 8/4 7/5*
white roll 5 5
white move 25/20* 25/20 8/3 6/1
black roll 1 4
black move 25/21 2/1
white roll 3 3
white move 6/3 11/8 8/5* 8/5
black roll 2 6
black move 25/19* 19/17
white roll 1 4
white move
black roll 6 5
black move 21/15 7/2
white roll 3 5
white move 25/22 20/15
black roll 5 6
black move 15/10* 10/4
white roll 2 3
white move 25/22 13/11
black roll 3 1
black move 8/5* 6/5
white roll 3 1
white move 25/22 3/2
black roll 5 4
black move 13/9 9/4
white roll 5 3
white move 11/6 5/2
black roll 5 5
black move 13/8 6/1 6/1
white roll 2 1
white move 2/1 13/11
black roll 2 5
black move 17/15 15/10
white roll 4 3
white move 13/10 10/6
black roll 3 2
black move 10/8 8/5
white roll 2 2
white move 5/3 3/1 11/9 6/4
black roll 6 5
black move 8/2
white roll 4 1
white move 6/2 9/8
black roll 5 3
black move 8/5 5/0
white roll 6 5
white move 13/8 8/2
black roll 2 3
black move 5/2 2/0
white roll 4 6
white move 8/2 13/9
black roll 5 4
black move 5/1 5/0
white roll 4 5
white move 9/4 22/18
black roll 5 2
black move 4/2 4/0
white roll 1 5
white move 2/1 22/17
black roll 4 1
black move 4/0 1/0
white roll 5 5
white move 17/12 22/17 18/13 13/8
black roll 1 5
black move 4/0 1/0
white roll 1 5
white move 8/3 2/1
black roll 3 2
black move 2/0 2/0
white roll 4 6
white move 17/13 12/6
black roll 6 4
black move 2/0 2/0
white roll 2 3
white move 4/1 4/2
black roll 4 4
black move 1/0 1/0 1/0');
INSERT INTO "games" VALUES(139967717849404,1,X'1C1445BADE4C570249392016848A85F87943682FFED9196CAE92DD5EFE218303','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":false,"score":{"length":5,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"tavla","jacoby":false,"beavers":false}}','black roll 6 5
black roll 3 2
black move 24/21 13/11');
INSERT INTO "games" VALUES(278243140078199,1,X'A3891698DD78DCFC60B51636798467842B913EC19C9ECBCD4D8903B8C8B4832A','{"position":[[0,0,0,0,0,0,4,0,3,0,0,0,0,4,0,0,0,0,0,0,0,0,0,2,2,0],[0,0,0,0,0,0,4,0,3,0,0,0,0,4,0,0,0,0,0,0,0,0,0,2,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"nackgammon","jacoby":false,"beavers":false}}','white roll 2 1');
INSERT INTO "games" VALUES(223990874829,1,X'0C7199276F44158C3ACFB8D24B4B8C335FA3972DF1DC531EEE00F71B6CEE95E8','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":3,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','black roll 6 1');
INSERT INTO "games" VALUES(121954193349635,1,X'4A1569B4E72B3B1074B1369C8C37945FFCACCF8EA54D0E26441D640A3BEAFBA5','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":3,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','black roll 5 2');
INSERT INTO "games" VALUES(121954193349635,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[14,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[1,0,0,0,0,0,14,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":3,"white":2,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white move 1/0');
INSERT INTO "games" VALUES(214172184724388,1,X'081D03E84433707E8B232E9D3F712EAB5D97878DB2F3A50DEFB3E949FFD41C44','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":3,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 4 1');
INSERT INTO "games" VALUES(214172184724388,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[14,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[1,0,0,0,0,0,14,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":3,"white":2,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white move 1/0');
INSERT INTO "games" VALUES(41847969320548,1,X'01C7C994E0794E6B25E0827D3B4E573D5939424A5F2A3AB74C0BBC4D82F724D9','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":3,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','black roll 4 1');
INSERT INTO "games" VALUES(41847969320548,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[14,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[1,0,0,0,0,0,14,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":3,"white":2,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white move 1/0');
INSERT INTO "games" VALUES(65838757688119,1,X'473828D8BDCE9615C71565D4FAE4894C6FFF93A2A7AA6E8F3F8E0174A24C1487','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":3,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','black roll 5 4');
INSERT INTO "games" VALUES(65838757688119,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[14,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[1,0,0,0,0,0,14,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":3,"white":2,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white move 1/0');
INSERT INTO "games" VALUES(156358109667488,1,X'85949FE9212163229CF734C33327D8765104EB28892049657BD7565DF4C415D1','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 6 1');
INSERT INTO "games" VALUES(156358109667488,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[11,0,1,0,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[12,0,0,0,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_move","dice":[5,2],"cube":{"value":1,"owner":null},"cube_in_play":false,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white move 6/1 4/2
black roll 6 4
black move 6/0 4/0
white resign 1');
INSERT INTO "games" VALUES(245231187455625,1,X'3B90927A3A17C0A9AF87DB0DEF397D953BE7E94320C939C5733202055E6197FA','{"position":[[11,0,1,0,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[12,0,0,0,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_move","dice":[5,2],"cube":{"value":1,"owner":null},"cube_in_play":false,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(69032602500529,1,X'FCB73A6C2D831A36A0B5931F01E6340BF3AB8BEE5450C891D8A8A71BD6F26149','{"position":[[13,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0],[13,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_move","dice":[3,2],"cube":{"value":1,"owner":null},"cube_in_play":false,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(69032602500529,2,X'C5719A7F77CD96837BBBD0BCD4387F001D3849C332D3AF5EDA27E13088B80AC6','{"position":[[13,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0],[13,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_move","dice":[3,2],"cube":{"value":1,"owner":null},"cube_in_play":false,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(161665656627760,1,X'C7643806199E4D9ABF8ACB4DC4EFBAE336E6221E7F0D285C542BC839D256472A','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','black roll 5 3');
INSERT INTO "games" VALUES(161665656627760,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(241646095272887,1,X'514611ECD5EA162D2958A27B3E7F4A16FE9987935EE102BB4FD51B8EF11A6251','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','black roll 4 2
black move 8/4 6/4');
INSERT INTO "games" VALUES(241646095272887,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
INSERT INTO "games" VALUES(241646095272887,3,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"black","phase":"to_roll","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','');
CREATE TABLE games_by_day (
	day INTEGER NOT NULL, 
	platform TEXT NOT NULL, 
	community TEXT NOT NULL, 
	games INTEGER NOT NULL, 
	CONSTRAINT pk_games_by_day PRIMARY KEY (day, platform, community)
);
INSERT INTO "games_by_day" VALUES(20816,'telegram','',9);
INSERT INTO "games_by_day" VALUES(20816,'telegram','telegram:-1005000000044',1);
INSERT INTO "games_by_day" VALUES(20816,'telegram','telegram:-1005000000049',1);
INSERT INTO "games_by_day" VALUES(20816,'telegram','telegram:-1005000000284',2);
INSERT INTO "games_by_day" VALUES(20816,'telegram','telegram:-1005000000299',2);
CREATE TABLE group_matches (
	match_id BIGINT NOT NULL, 
	community TEXT NOT NULL, 
	place TEXT, finished BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_group_matches PRIMARY KEY (match_id), 
	CONSTRAINT fk_group_matches_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "group_matches" VALUES(82632435014475,'telegram:-1005000000016','{"platform":"telegram","chat":"-1005000000016","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true}',0);
INSERT INTO "group_matches" VALUES(180987169477970,'telegram:-1005000000020','{"platform":"telegram","chat":"-1005000000020","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true}',0);
INSERT INTO "group_matches" VALUES(164905066135715,'telegram:-1005000000024','{"platform":"telegram","chat":"-1005000000024","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true}',0);
INSERT INTO "group_matches" VALUES(200453389210050,'telegram:-1005000000029','{"platform":"telegram","chat":"-1005000000029","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true}',0);
INSERT INTO "group_matches" VALUES(275932721110217,'telegram:-1005000000035','{"platform":"telegram","chat":"-1005000000035","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true}',0);
INSERT INTO "group_matches" VALUES(114047628883631,'telegram:-1005000000040','{"platform":"telegram","chat":"-1005000000040","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true}',0);
INSERT INTO "group_matches" VALUES(236182719528489,'telegram:-1005000000044','{"platform":"telegram","chat":"-1005000000044","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true}',0);
INSERT INTO "group_matches" VALUES(108892333516905,'telegram:-1005000000049','{"platform":"telegram","chat":"-1005000000049","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true}',1);
INSERT INTO "group_matches" VALUES(240211862402287,'telegram:-1005000000101','{"platform":"telegram","chat":"-1005000000101","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true}',0);
INSERT INTO "group_matches" VALUES(121954193349635,'telegram:-1005000000284','{"platform":"telegram","chat":"-1005000000284","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true}',1);
INSERT INTO "group_matches" VALUES(214172184724388,'telegram:-1005000000284','{"platform":"telegram","chat":"-1005000000284","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true}',1);
INSERT INTO "group_matches" VALUES(41847969320548,'telegram:-1005000000299','{"platform":"telegram","chat":"-1005000000299","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true}',1);
INSERT INTO "group_matches" VALUES(65838757688119,'telegram:-1005000000299','{"platform":"telegram","chat":"-1005000000299","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true}',1);
CREATE TABLE imports (
	id BIGINT NOT NULL, 
	person_id BIGINT NOT NULL, 
	digest BLOB NOT NULL, 
	stage TEXT NOT NULL, 
	seat TEXT NOT NULL, 
	played_at DOUBLE NOT NULL, 
	games_done INTEGER NOT NULL, 
	facts TEXT NOT NULL, 
	games BLOB NOT NULL, 
	report BLOB NOT NULL, 
	CONSTRAINT pk_imports PRIMARY KEY (id), 
	CONSTRAINT uq_imports_person_id_digest UNIQUE (person_id, digest), 
	CONSTRAINT fk_imports_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "imports" VALUES(44533278308926,70,X'D32F3F73B48A1AE3446134DF32B2BE3C','done','white',1.79856746390351176266e+09,1,'{"white":"Alder","black":"Birch","length":0,"score":[1,0],"games":1,"file_name":"1.mat"}',X'',X'789CED5ADB6EA33C107E15E4AB5D894D7C0672F7EF6B54554412DAF0974004A4D9AAEABBEF8C219CD205BA7B51574A226A0E663C33DFCC677B9A57F2181EA282ACEE5E497A3A6CA29CAC984B8A32CC4BB27A25C7AC88CB384BA1C31D75B9F90AF3A573BEF7EE5FBD75EF922C5DE75992901539EFE332222E39EEC32282EB32AB9EB864176FE1467A4A12976C4F9B08157E0E9353646CC8CE295A838FDFAAE7EB385D1F93F085AC1EC2A488C0CC6D969BB792287D2CF76445DD7A383CDB24E1F6C99C6DF3F0FC90E5BBFA45109747C529292F83E7A7047D88A3E77198C27DF460BA0BE11597FC1F6EB34D3BE8260A9FA3BCB8C8026149F608FEAD4676D03647399CD4AA3887EC3972D4923A62C948AD55D54B38ED0DD34B2F852397A279D5F4928EECCBD24B6E0EB564D09BF665F2A14CB504014B3E94C986FAB17AE48E2C75AD1FBBD64F3B62A81FDA4A67C8E24BD697C5867A3190D539FA32B5A386B6523C86FA0DFC27DFD3AFEAD591D5F61AC395432F7E6DEB4096784F9698254B3A62862C35B4117D758F61FE1C47678CEC3A2D5E4994E759BECE43BC526C1168C8C3681B17401210D30AA3B98013BA502CD0B4FD40462627934F0B4E25EB3CA1E2AD49B6BE7CED2F7CAE7A03C8CE008AEA8BD01F7421B51441E78349BF37347647179A0AEEC22B824B68B460F0D713121BDFA3E62AF07D73C5B009A4671A11E03D2ACC23A9947964FA0742751B65BA0401375701B8A5DB0497862DE8DF1C00C539CB8BD2F0749CEEA25F6415007FC5BBA8C390A65D9FE3D4B8C768DDF81C582C2ED617479255999FA2D6955C835F0F3190D6130A3424894C559648A1C3E0AF1269171D9132850B8C7C8CB7D00D982D5F670F0F3D55D687B0DCEE2F4C19FD0AB7654385E7FD0B429E476161C005E39EC0BA5A5451CBAAE625C3AF87307D3131F08051C9813C9B378CD9BDCE8F59B643E302A1D1BC4DB8ABDC22B5F7F6061EDD879B18A9FA1C166554AC8FF1B1E81A2D97303CD85A2991957B73F7427466E81A09C61A28AA301E426142662614CCF3C4181603BAFA6C2C788D059D8705933EE30D1654419ECDC142BD8B857E070B31018549FAB950E8602E14E2EB4121946CB382EBC0137390107F40425C21A126F8C910EE5C2484AF671214AE6C90A4EAE32B1195AF7DA61B48D03F7A0E2495C5A0C237F1BD8709FFC6BFD72B3354B00B8E37C958DE07C0A1A3B347274DF8D74B13C629F27BC35832988309FFC3E4C1FB13C7448A98E5CA5C149837334354B34EFC7C10D83C1054C084684000B7F8B3C8AA9A36F8150A781777533D2CD4544AE0DA6E2618D413A37CF5B527712AA5D74E1D947A81FCB7499C1B2CEE61C59E66655D8DA861A113296216F6ED26809A49AD874CED9A069A0E2E950B2F0A5657572854B73FE0FFAAE2704B720B939C4FE4386E0CDB606281C72D0BA6DBF2D696E5AD9CDA7E7BBD92877591745B9E5BBC3CD713696EAA541DA292DAB2E8BAED2F6CD85FF813398EE5CDCEDA89F9B685D1ADC6694D8D934E511256C73BC1E4E35ACEAA60BA9569ED29D3323E494D8AF5B809A1B12B9CC4074C982C18CCD39EFF6BE40C6D905329A14477A1418567DDF6FA56B7F9E4BA4D070B3D9512F81FD1160BC4CEAE60F23E66809539ED4F2644D05BF6516A1D0CC1074CB886E1B3D5E7E3454BFC9F7EAB3BA5B65506F878C5B2AFBE6DBA8F57F8ECD67DBCB867B7EEE3E5B08EEE3F2C547EBC1666B7E3C74B4576EB3E5E25B25BF7F1DA8AE5013F5E57B1DAF162BC1061B7EEE31508BB751FDFB1DB1DF0627CAF6EA1E3EF7163667AAEE35D4F08D8F05FB283019B1FCD929F710E12616CFC6D3B819363989771985C7E63FE1BD9512D53');
INSERT INTO "imports" VALUES(123975411817237,70,X'C5FE14221A94E12F373FF350AF43377F','done','white',1798567464.32015,1,'{"white":"Alder","black":"Birch","length":0,"score":[1,0],"games":1,"file_name":"2.mat"}',X'',X'789CED5B6D6FE23810FE2B289F6E2516E2F7986F777F6355A10069C96D4A5012CAAEAAFEF79B71DE0387DDDDEAEA9310222689339EF1E3198F9F98D7E0297E4ECA60F5ED35389C9E374911ACC83C28ABB8A882D56B70CCCBB44AF30354F816CEA9F930F3095D3E0FF35F7AEA611EE48775916759B00ACEFBB44A827970DCC76502E7555EDF9907BB740B170EA72C9B07DBD32641855FE2EC94181BF2F301ADC1DB6FF5FD757A581FB3F867B07A8CB3320133B779619ECA92C353B50F56E1BC690E7F6DB278FBDDFCDA16F1F9312F76CD8320AE48CA5356B58D17A70CFB105B2FD2F800D7B1070FBB181E99077FC7DB7CD337BA49E297A4285B59202CCB9FA07FEB966768DB8CCC48D0A8327BCE5F92195FB2195BD2195986F80D1AEDEADA6C46BB0BA6B680DA7CD98B30B5C48C8D65CA2501991359C2B43C90259702E4856359D2B438921562AB635972C6A7B228D674D0ABD67EA4179FDA482EF5BAE837B1E4330A359BEF58269FB1B14C6E5ABED08F4F65864DAD917E130CA067A1C5892C3AD50F316553BD2EF0BC2A0B60998E1153EBFA1891A6B64D269FDA4A7A799732C5B4FFFA5A2399F44266F0802EF4922667F49AC6E55E83A428F2625DC47846845A681A0945787304874FB66909D1089C47A1DB94F0832E28016FCF4EE8AB644118156F9DEF8E45466CC168270E8ED725821029452BF26BB8905C130C217B1314BF850B21849E4341CC516B0585224C60412944B985D4D29C311161A188A9A2EB2A92E251500945C4095E8B40243E26193745C48DAC906011717C801182B2C03EBC2899C433C915ED0B4524EF0B59CBA49A98C722D517526BDA172A52515B904578ED0B789DF3A2ACCC44911E76C90FE827E8B132DD2583186DCAF539C5FE6C346EBA310439415AAEDB0E0F5655714ADA2E0F179A8359C1730A71F33B4A34711A83655561141F8E1FF4E5F198DC25478CDE6C0E93C331DD427508B2C53A7F7C1CE9B47E8EABEDBE0DDAC98F785BB56A9CF73F71B414495C9AC100567E07331B496523AA9E214DA47F8E0F3FCD9879C431CC218C774F18F347959FF27C874602921CACDCC4BBB67BC4DB1B74ED3EDEA438699CE3B24ACAF5313D9643DBE9129A0753E1F807FD0277F26A6F6E34D1ED0FF625300A34C0506101068784232E8A6A4758783D3DF900877483031C84AB0E0EAA432D5DE0A80DAD55689168E3F81006880E2D0C75389AC2607CD811074919BB05C468160B9B79FDD38010EFF30BA978D403C12444693720D02FD8048A7A12C76B233098C5274CE875048329261DBD427C08184DEAF88B68C8F7A111094A6987064C854CBBA021AEA2D12673432C98C52FCC54EA0805D1ECE6BC7135E3F93C28680345E806058B22AD07118A72E502850161462750B4AB82915B100B16263F71C5220A23472C6497437F1E16ACC182BA614179845EDF6001E9A9DB6C210D16FCC22D70257411A484CD333023744523442F7242437C081ABF3563F0060CE6E8188CA81E0CAAB48EDC63D4148C7A29390543D9B0C0A4DE118B500A57CF101F92D57E4C94228E9E21A91CE451542BEE0EC63493BAF40A6D99B9713DE58C43E8BACA901ECC16EF4CA3940EC37E79A16061EA8483BC3A5BD45791D31945280B16B82476C542B8AE2C3E76C1F79F4E1A82453AEA2011A1164E99EDBFAEF8BAB5075E06496FD06A5E35046E835168C308D98B9EDD203CD213A09A2EEA901AE0547765AB687D7681467DF91D38D424ED7D94F939CA06CC82654E345CD8606849CC68BC1A5AF7B587376B0F6E9BD7914AEDA130099F5763C946B31912D8354E7124B8FF3794C23BD3754506449BD454FC26A3C02E924469F36B64E2FBC814AAC8B7C8745F6F78B2DE886C71498FA6088EC4AC5723E9BE60F268C114DADC1ADF030E663924C2BD1A4D778AD02B8A905A9CDBBC49EED1A011F16D3CDDDFC478F3268670DB2B4ADC8930489BBC1B4C77C6DC1FC69C485BE2813B593A30088DA86FC3E9BEA5C5CF2D2D24B2F8B9D91635085454FAC616DCB78378B41D84DA4872B3A36E904661DAEAD570A236927C62C1ED659E9BF6E47733A6A90D363ED9EC641CF0C90CB311BF60B013CAD2399B75D49E7E340C3626560ED614080325BEBD31BA6F79F462CB23B5D1B066FFF1908615BED1B0D4C6C30E4DF0D5A16D14A6D9F8DDD9A078E89D3FDB38CCB10553143E5B7D6665FD70AFFD20A22AE51B89CC6CB4DFD0040F11B8CD93E1DF1A3ADD39E5BEA515EC36493652DFBBAEBF4D2AF9ADFB6D3EC96FDD6FD32F03DDBF7AA8FC6DE6C5C38E7FC0BCC9D45CA7BB9110B0E1CF6C070D76FF430BFE4A0B90086DE3BF4F03F8718C8B2A8DB3F65FA0FF00AA41CA79');
CREATE TABLE libraries (
	person_id BIGINT NOT NULL, 
	names TEXT NOT NULL, 
	due_at DOUBLE, 
	tries INTEGER NOT NULL, 
	CONSTRAINT pk_libraries PRIMARY KEY (person_id), 
	CONSTRAINT fk_libraries_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "libraries" VALUES(70,'["alder"]',NULL,0);
CREATE TABLE lobby_lock (
	id INTEGER NOT NULL, 
	CONSTRAINT pk_lobby_lock PRIMARY KEY (id)
);
INSERT INTO "lobby_lock" VALUES(1);
CREATE TABLE marks (
	digest BLOB NOT NULL, 
	person_id BIGINT, 
	expires_at DOUBLE NOT NULL, 
	CONSTRAINT pk_marks PRIMARY KEY (digest), 
	CONSTRAINT fk_marks_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "marks" VALUES(X'130F11F20F5402B488A6B24D2CE6B7C4',1,1.79865744808849740031e+09);
INSERT INTO "marks" VALUES(X'6ED31E635AF5220DC8382E24FE2EE878',1,1.79865744808849740031e+09);
INSERT INTO "marks" VALUES(X'5A745DE96E64CFFD0A8406AE36DC4D5B',1,1.79865744810557413096e+09);
INSERT INTO "marks" VALUES(X'5D858C25CE078F01D6959A48BED66A93',1,1.79865744810557413096e+09);
INSERT INTO "marks" VALUES(X'3008B75D841286A7278F551771488150',2,1.79865744830880618099e+09);
INSERT INTO "marks" VALUES(X'D89C09787E01BFDF6CB70980538D3C9E',2,1.79865744830880618099e+09);
INSERT INTO "marks" VALUES(X'51C3294F729D35B1CBF70383D5B5D2B0',2,1.79865744831594443322e+09);
INSERT INTO "marks" VALUES(X'6F2637E772B360DBB65ABE51A27A6F52',2,1.79865744831594443322e+09);
INSERT INTO "marks" VALUES(X'E6249EC3E98A3381ADAF914F6BB12D92',3,1.79865744835737943656e+09);
INSERT INTO "marks" VALUES(X'F1879D408EAC55A754C0A1A5FD06C733',3,1.79865744835737943656e+09);
INSERT INTO "marks" VALUES(X'07A9C550B7B3F0F309BB99D43EF371DA',3,1.79865744837578606608e+09);
INSERT INTO "marks" VALUES(X'B90EB6D25EDF485C07E58E9D87FD04D1',3,1.79865744837578606608e+09);
INSERT INTO "marks" VALUES(X'770185774E97AA00BF262F1960C2EE23',3,1.79857104849855589864e+09);
INSERT INTO "marks" VALUES(X'6E446AD281BF36A42446C3D244D04504',4,1.7986574485207164288e+09);
INSERT INTO "marks" VALUES(X'1E81EACA50DA06B943CE34A800A7DA00',4,1.7986574485207164288e+09);
INSERT INTO "marks" VALUES(X'5512911E805D77FBC5258E6CB03DA569',4,1.79865744852799534802e+09);
INSERT INTO "marks" VALUES(X'0DB20D0E32BC445C07DEBCE781AD0E54',4,1.79865744852799534802e+09);
INSERT INTO "marks" VALUES(X'D3D3FE75DCE073AE7E8A7B24DDA23C25',4,1.7985710485524895191e+09);
INSERT INTO "marks" VALUES(X'7C413E9C36BBEA4319A72C6EB8C8A2FB',4,1.79857104856498408321e+09);
INSERT INTO "marks" VALUES(X'C84D2444048A27EA6B6F26B7DCAE8744',5,1.79865744858183145525e+09);
INSERT INTO "marks" VALUES(X'56ED26ACCF598136D5368F16B053E5AA',5,1.79865744858183145525e+09);
INSERT INTO "marks" VALUES(X'FE27855693BD15009159D444727E18D1',5,1.79865744858823060989e+09);
INSERT INTO "marks" VALUES(X'9C3391E0298856A84CF0AAE910675319',5,1.79865744858823060989e+09);
INSERT INTO "marks" VALUES(X'DFA9381CC1F1855E544B92EAC3357063',5,1.79857104861099910734e+09);
INSERT INTO "marks" VALUES(X'D138F967E07483E421B59F5F8393B213',6,1.79865744862534022337e+09);
INSERT INTO "marks" VALUES(X'BA3DC589835F8DF0966FC6832138C4A2',6,1.79865744862534022337e+09);
INSERT INTO "marks" VALUES(X'B4CCA0627F41E853AA03D52AC66B9F11',6,1.79865744863248848916e+09);
INSERT INTO "marks" VALUES(X'FEC9515EB60E3EA33991D16C3EFA15F1',6,1.79865744863248848916e+09);
INSERT INTO "marks" VALUES(X'1AAA7880AF4FEA0D1A8876D878FA9A34',7,1.7986574486700847149e+09);
INSERT INTO "marks" VALUES(X'FD3343FD3C01D6E863F5CB0D44DC4B10',7,1.7986574486700847149e+09);
INSERT INTO "marks" VALUES(X'A777DEF34B2660379E4F594167380606',7,1.79865744867693448062e+09);
INSERT INTO "marks" VALUES(X'9A2971028EC8E98FDE80E73FDFB3E4F8',7,1.79865744867693448062e+09);
INSERT INTO "marks" VALUES(X'BE89D9A714B5669156D2C0B346C700E1',7,1.7985710487125632763e+09);
INSERT INTO "marks" VALUES(X'C41CD49FD7806AEA5AC57A06FC3A9772',8,1.79865744874625873564e+09);
INSERT INTO "marks" VALUES(X'F678B66B5B6EB12EEFE0936A504862DC',8,1.79865744874625873564e+09);
INSERT INTO "marks" VALUES(X'4F7DDCC29CAE7C9A3C05D3AB8E255D68',8,1.79865744875397348409e+09);
INSERT INTO "marks" VALUES(X'16272A009F5B902AC3C6F6831DD970D8',8,1.79865744875397348409e+09);
INSERT INTO "marks" VALUES(X'CE8B9C7F979070B180207BF7D1980738',8,1.79857104877971029277e+09);
INSERT INTO "marks" VALUES(X'4174DA170775B7D7563DFDEC0CC012A0',9,1.79865744880187153819e+09);
INSERT INTO "marks" VALUES(X'58D9552D1CD1988DB3D13C42D75E4216',9,1.79865744880187153819e+09);
INSERT INTO "marks" VALUES(X'67F17D58726473780AAE8BF3AA105C72',9,1.79865744881338310246e+09);
INSERT INTO "marks" VALUES(X'B5FA9F1DF4BC29C8DE817731FCE6C4E3',9,1.79865744881338310246e+09);
INSERT INTO "marks" VALUES(X'9E3FCB54F704AD946E9BBDD312FF1D2A',10,1.79857104882867860793e+09);
INSERT INTO "marks" VALUES(X'C29E32F855517DDAED5E822C39D28A99',11,1.79865744886271643641e+09);
INSERT INTO "marks" VALUES(X'16585E8DC4E6756E70E95216CB7F4EE2',11,1.79865744886271643641e+09);
INSERT INTO "marks" VALUES(X'4A7C97067B2A1B6CA0D76A2B4976A89C',11,1.79865744887893199916e+09);
INSERT INTO "marks" VALUES(X'016AE080B1375318227B9BB87747D9D3',11,1.79865744887893199916e+09);
INSERT INTO "marks" VALUES(X'9E21D42CFFBD6FC02C474EF6EDCBFB53',12,1.79857104889685726163e+09);
INSERT INTO "marks" VALUES(X'0FD4D1EF0407ED4089BB9835B24BE903',13,1.79865744893115425111e+09);
INSERT INTO "marks" VALUES(X'6A16587331BA6D3143A56904B7651277',13,1.79865744893115425111e+09);
INSERT INTO "marks" VALUES(X'FB3F11DF5B4DE8FF4DC6FDDC45EBCDCE',13,1.79865744894377183916e+09);
INSERT INTO "marks" VALUES(X'77DF5E06F21B6ADDBD3814B1D677F17D',13,1.79865744894377183916e+09);
INSERT INTO "marks" VALUES(X'58366DF4B4D469D2D4C0AA7877822E22',14,1.79857104895737171176e+09);
INSERT INTO "marks" VALUES(X'B340E37DDB9C1635A838BD7550CE4C6E',13,1798571048.99881);
INSERT INTO "marks" VALUES(X'0A04D0F66A0D0B71F489BEE86A316052',15,1.79865744901586747167e+09);
INSERT INTO "marks" VALUES(X'70A4DBB133B6FD9694E01699B4E100A6',15,1.79865744901586747167e+09);
INSERT INTO "marks" VALUES(X'3CC71E3DAF66B9120D62EA798E61C5F2',15,1.79865744903280830378e+09);
INSERT INTO "marks" VALUES(X'ADFDBCDA4F92C511D761148C1EE34D03',15,1.79865744903280830378e+09);
INSERT INTO "marks" VALUES(X'EF85CC953BEC1A3D6ABF8F51FCB53A51',16,1.7985710490490429401e+09);
INSERT INTO "marks" VALUES(X'8A8191CC7D7911241F776758441E7A51',15,1.79857104908624148374e+09);
INSERT INTO "marks" VALUES(X'B86CCF0E0B2CCA589D8FAA033CBE5766',15,1.79857104910006475448e+09);
INSERT INTO "marks" VALUES(X'2AEDFC2B22EAEC43D0B35B0AEDD1A13D',17,1.79865744911675739291e+09);
INSERT INTO "marks" VALUES(X'00F3697893DB8EB512906BF6CC6EBC67',17,1.79865744911675739291e+09);
INSERT INTO "marks" VALUES(X'938779C8B2281F625ECD4AF8C7CDB7DA',17,1.79865744913239955903e+09);
INSERT INTO "marks" VALUES(X'C192278B7D46B57843A36150FB91416B',17,1.79865744913239955903e+09);
INSERT INTO "marks" VALUES(X'188EC054DA85EF78DF2626E9617C74ED',18,1.79857104914389348028e+09);
INSERT INTO "marks" VALUES(X'DBE8591EF400492446A44FDBD5D24092',17,1.79857104917623710632e+09);
INSERT INTO "marks" VALUES(X'8266138B1F86011AA12B562FC790606C',19,1.79865744919045591359e+09);
INSERT INTO "marks" VALUES(X'FF2B73241455C5ECB9F92D80A66AFFA1',19,1.79865744919045591359e+09);
INSERT INTO "marks" VALUES(X'251D0374C3398B506E8B5C9766BA4EC1',19,1.79865744920013332364e+09);
INSERT INTO "marks" VALUES(X'0F9DE98B39057ACA8C160784E6AAC77A',19,1.79865744920013332364e+09);
INSERT INTO "marks" VALUES(X'F48A7E60D97D0FC6F0F51AC52C89D205',20,1.79857104921407389645e+09);
INSERT INTO "marks" VALUES(X'33D2D0A0B31B09AA1EAEA2AF2AD7B66E',21,1.79865744924248361583e+09);
INSERT INTO "marks" VALUES(X'D99883B785E7BA4D80A6B21E2B296970',21,1.79865744924248361583e+09);
INSERT INTO "marks" VALUES(X'A601AD89BB20502B72F8B8CF1CDC0A10',21,1.7986574492524757385e+09);
INSERT INTO "marks" VALUES(X'1B4DA2DAC080A3DD89F4C38B4977D492',21,1.7986574492524757385e+09);
INSERT INTO "marks" VALUES(X'AB81136E3E1067AAC937C4F5DE3860CB',22,1.79857104926303243636e+09);
INSERT INTO "marks" VALUES(X'3BB5642EEE1C6E5B2FEE3CF41C4A2F15',21,1.79857104929083538055e+09);
INSERT INTO "marks" VALUES(X'9A1C1EAF08C5E65AF628A7EF1F2ADC0F',23,1.79865744931382203104e+09);
INSERT INTO "marks" VALUES(X'C393C2127861DA00EE0574E0CBCE5353',23,1.79865744931382203104e+09);
INSERT INTO "marks" VALUES(X'DE507D907646062DC994B3A98296D855',23,1.79865744932261729244e+09);
INSERT INTO "marks" VALUES(X'334092F7AB7CF851DEDE213BDEC43F15',23,1.79865744932261729244e+09);
INSERT INTO "marks" VALUES(X'6071FE90737A78AD5718C679423DFBD3',24,1.79857104933414363857e+09);
INSERT INTO "marks" VALUES(X'70F44DAD59D0AA1995382438EF9BE1F2',23,1.79857104935542201997e+09);
INSERT INTO "marks" VALUES(X'5AFF8BDA7DCD1E5DE3768B17A0C51BF0',25,1.79865744937351417541e+09);
INSERT INTO "marks" VALUES(X'DE0D28A98E89ACBC6F36C1D474C1DD3F',25,1.79865744937351417541e+09);
INSERT INTO "marks" VALUES(X'FBB0E7594FF0C1C0F7E8EFB00DA80B59',25,1.79865744937988066669e+09);
INSERT INTO "marks" VALUES(X'46D3206D860B8EFC5BCDC237560CD7E1',25,1.79865744937988066669e+09);
INSERT INTO "marks" VALUES(X'E1A667A6214B311D1D8C9D5124A7D9C4',26,1.79865744941112065311e+09);
INSERT INTO "marks" VALUES(X'C617A024E7A95FF12BB24701CD0FF47D',26,1.79865744941112065311e+09);
INSERT INTO "marks" VALUES(X'B02D79B19B9AB0D3B021A9CF5455BA87',26,1.79865744942026734359e+09);
INSERT INTO "marks" VALUES(X'3E8EF92904DF28E9D53AF0F306D72E6D',26,1.79865744942026734359e+09);
INSERT INTO "marks" VALUES(X'A7247A1C904AD86C5335E48898EA8DBD',27,1.7986574494538815021e+09);
INSERT INTO "marks" VALUES(X'F501230167F6FEC5FED847C42DD13A1B',27,1.7986574494538815021e+09);
INSERT INTO "marks" VALUES(X'1D80C5603E294B02451B2A0E7149F08D',27,1.79865744946308517455e+09);
INSERT INTO "marks" VALUES(X'E4F46225747D3025930E7EFC95B58480',27,1.79865744946308517455e+09);
INSERT INTO "marks" VALUES(X'D55E3922AA9F9E27FA06E3010031CC1C',27,1.79857104949931335445e+09);
INSERT INTO "marks" VALUES(X'680695BFF142E97433549E7279B5815E',28,1.79865744951547288895e+09);
INSERT INTO "marks" VALUES(X'AB7D51BC5F730DB587B93029D6D19B0C',28,1.79865744951547288895e+09);
INSERT INTO "marks" VALUES(X'721E2CFB9BC38713B02AECB9BF1DFE10',28,1.7986574495318644047e+09);
INSERT INTO "marks" VALUES(X'C722D729B37601496C18A30C4328A001',28,1.7986574495318644047e+09);
INSERT INTO "marks" VALUES(X'2DAC7B4F89B509201B0A230BA0C84BF9',28,1.79857104956684374806e+09);
INSERT INTO "marks" VALUES(X'3EC58C85F52BC109FE330FBD23B56400',28,1.79857104958871483798e+09);
INSERT INTO "marks" VALUES(X'9186D6682CED1BD6C155456B6A83C06C',29,1.7986574496146605015e+09);
INSERT INTO "marks" VALUES(X'116450DA5A16A7DE4155BAAC38C81C97',29,1.7986574496146605015e+09);
INSERT INTO "marks" VALUES(X'7E84B402CCF8DD2EE42F83503D0C9469',29,1.79865744962590456013e+09);
INSERT INTO "marks" VALUES(X'B924DB1AE534EEC9913F352E566985F2',29,1.79865744962590456013e+09);
INSERT INTO "marks" VALUES(X'21357958BFB5E4554C4ECB865C05082E',29,1.79857104966722345347e+09);
INSERT INTO "marks" VALUES(X'AB1300C49F5ACD2BD497193127CBE0D4',30,1.79865744969714355465e+09);
INSERT INTO "marks" VALUES(X'87ECBCE200B5E724DF6A04D0CB03227D',30,1.79865744969714355465e+09);
INSERT INTO "marks" VALUES(X'1788D4CDF3DB96C31CB3ADE0E777666C',30,1.79865744970990610119e+09);
INSERT INTO "marks" VALUES(X'30D69F7CF7D9C6945FD79AA9F687CE47',30,1.79865744970990610119e+09);
INSERT INTO "marks" VALUES(X'85FA13B0164F451D635F735914FADCFB',31,1.79865744975133800501e+09);
INSERT INTO "marks" VALUES(X'2F7B6FEE1ACF5CF822450BF597F17027',31,1.79865744975133800501e+09);
INSERT INTO "marks" VALUES(X'50627C7E5B9EBF81BBD8AE625BE16735',31,1.79865744976238727567e+09);
INSERT INTO "marks" VALUES(X'922A43FE857E2708AD73CF65DF5B6B55',31,1.79865744976238727567e+09);
INSERT INTO "marks" VALUES(X'5A2702B5312C4C2F40E1FC0D3B8D8F0F',31,1.7985710497990453243e+09);
INSERT INTO "marks" VALUES(X'07AA6E2946C0E606BE484C105A5A5D36',32,1.79865744981990981102e+09);
INSERT INTO "marks" VALUES(X'108DBBAA847138D57BE2DA66FEA110D6',32,1.79865744981990981102e+09);
INSERT INTO "marks" VALUES(X'DD966749B6A9047C3B1C60C410F23818',32,1.79865744982756257052e+09);
INSERT INTO "marks" VALUES(X'13BD517E5D966D3C11D747FA26D3FA6B',32,1.79865744982756257052e+09);
INSERT INTO "marks" VALUES(X'6B387E114B1892E806D946278250F42C',32,1.79857104985640811915e+09);
INSERT INTO "marks" VALUES(X'4B48FF540C592C379C11D6273474F706',33,1.79865744987957739829e+09);
INSERT INTO "marks" VALUES(X'3CDCD0C08375A73A5E7BA6BFE548ABFA',33,1.79865744987957739829e+09);
INSERT INTO "marks" VALUES(X'0D53C40E543A8EE3C3DB27C86AACC97C',33,1.79865744989107298849e+09);
INSERT INTO "marks" VALUES(X'D5F5295314FA353AEDECDEED33A83008',33,1.79865744989107298849e+09);
INSERT INTO "marks" VALUES(X'BB6FAC557391546A174324ECF221F6B4',33,1.79857104990949678421e+09);
INSERT INTO "marks" VALUES(X'0EEECF888F2D1291D99DC9AB82140FA7',34,1.79865744996567106248e+09);
INSERT INTO "marks" VALUES(X'2F2F60A648ACD2BEE89DC70E64F7B2DD',34,1.79865744996567106248e+09);
INSERT INTO "marks" VALUES(X'581D5D2DF96AA81267EDE681DF7BB6E2',34,1.79865744997555351263e+09);
INSERT INTO "marks" VALUES(X'136F27EDE11E4B8E0F4BF9B3178AB48B',34,1.79865744997555351263e+09);
INSERT INTO "marks" VALUES(X'5E9B8C4E72BDA69567115CB8BA5444D6',34,1.79857104998366522786e+09);
INSERT INTO "marks" VALUES(X'02DB1CF3AAE8B82F358C94F68AB356AF',35,1.798657450022490263e+09);
INSERT INTO "marks" VALUES(X'B30D7EF8D6F490B220C27A03F41C0FB9',35,1.798657450022490263e+09);
INSERT INTO "marks" VALUES(X'0011F3B7338912C03785D1E3E9D55D8E',35,1.79865745003386855128e+09);
INSERT INTO "marks" VALUES(X'7E1CA5571D617D6112854F6857BBB0D4',35,1.79865745003386855128e+09);
INSERT INTO "marks" VALUES(X'1973CEABACA9F64C09CF467D48A91653',35,1.79857105004543733599e+09);
INSERT INTO "marks" VALUES(X'420C962BAB734A2EDD12391A4246E649',35,1798571050.2127);
INSERT INTO "marks" VALUES(X'F7DBCBE5D1B5D26AFEE454C8DE4E51AF',36,1.79865745022688961027e+09);
INSERT INTO "marks" VALUES(X'081C870C292DCEDB58B76A399DDD92EC',36,1.79865745022688961027e+09);
INSERT INTO "marks" VALUES(X'F6E62E2EBBED2570D12B9834DACAF637',36,1.79865745023703098295e+09);
INSERT INTO "marks" VALUES(X'D886512AD25ED9FB3F885E4984858408',36,1.79865745023703098295e+09);
INSERT INTO "marks" VALUES(X'6F7D4314738EF791A3C706A31B7E9016',36,1.79857105024648523334e+09);
INSERT INTO "marks" VALUES(X'E77DD5AAA41874B70B94BE31FA4C96BA',36,1.79857105028294062616e+09);
INSERT INTO "marks" VALUES(X'BD651F2C026E858BCEFD7AC8CF9E5C7E',36,1.7985710502956264019e+09);
INSERT INTO "marks" VALUES(X'527F079702E906C38176DE78B9D9E05E',37,1.79865745031004357337e+09);
INSERT INTO "marks" VALUES(X'06047C102F1D74484192AB6A3B626C53',37,1.79865745031004357337e+09);
INSERT INTO "marks" VALUES(X'977C6AD3352782A738BAE211B01D8A01',37,1.79865745031822752949e+09);
INSERT INTO "marks" VALUES(X'13A39C02473EF10766E2EEF4789DA4D9',37,1.79865745031822752949e+09);
INSERT INTO "marks" VALUES(X'1D0DF7FDA3C9CAAF409939F71C1A702B',37,1.79857105032624506953e+09);
INSERT INTO "marks" VALUES(X'6582BA6868A28CB2C0FB8092B8A12938',37,1.79857105036645460128e+09);
INSERT INTO "marks" VALUES(X'A97CF4F876A3A92540D0113D76277978',38,1.79865745038223886487e+09);
INSERT INTO "marks" VALUES(X'696C3DB01F93A238745D98AF52CDFD06',38,1.79865745038223886487e+09);
INSERT INTO "marks" VALUES(X'2485E224EFFD9019E6878A8C3465748D',38,1.79865745038941097265e+09);
INSERT INTO "marks" VALUES(X'15CE0B1A72C745DBEEBC3B2DF97863AA',38,1.79865745038941097265e+09);
INSERT INTO "marks" VALUES(X'5CC16AE14FF1BB35A59EFEC72D985D07',38,1.79857105039663529399e+09);
INSERT INTO "marks" VALUES(X'6069FA85CC4474786B7194E7950389AF',39,1.79865745045137715341e+09);
INSERT INTO "marks" VALUES(X'8CED51A2134D2385B23719746B23100D',39,1.79865745045137715341e+09);
INSERT INTO "marks" VALUES(X'9D3919A9539AD182125A030F34964E5B',39,1.79865745046641230578e+09);
INSERT INTO "marks" VALUES(X'19DA636B9BCD65098B7C8C7753F6F147',39,1.79865745046641230578e+09);
INSERT INTO "marks" VALUES(X'C6B9EC757AA2E7F143B9FF461C77D994',39,1.79857105047708725927e+09);
INSERT INTO "marks" VALUES(X'F57AB437F3D4660C2DF8B78F999DA16A',39,1.79857105051618027685e+09);
INSERT INTO "marks" VALUES(X'9336F14185F0C9402A54CAD6AB9C6DA8',40,1.79865745055106186862e+09);
INSERT INTO "marks" VALUES(X'8EE4F29E38010105F565166C4BB709B6',40,1.79865745055106186862e+09);
INSERT INTO "marks" VALUES(X'E6B1CC8EF96E198EF72EB18861198352',40,1.79865745056815576558e+09);
INSERT INTO "marks" VALUES(X'88E114B54F9DE06C727F545C9006851F',40,1.79865745056815576558e+09);
INSERT INTO "marks" VALUES(X'8ED8BC4A5E2EEC29D18F2310ACD86081',41,1.79865745061079645161e+09);
INSERT INTO "marks" VALUES(X'4ECCA3C027A0AA7FE582956D21C29FBA',41,1.79865745061079645161e+09);
INSERT INTO "marks" VALUES(X'E487BDE3C0B95653669159B8E67BB81C',41,1.79865745061863541599e+09);
INSERT INTO "marks" VALUES(X'A0F831F16DB62F477563C6CA1A47B8BC',41,1.79865745061863541599e+09);
INSERT INTO "marks" VALUES(X'32F17F2E4950D39F4065DD8BB6A331FF',42,1.79865745065490198134e+09);
INSERT INTO "marks" VALUES(X'B239AC86946F87612BDF8B9C5B793695',42,1.79865745065490198134e+09);
INSERT INTO "marks" VALUES(X'ED4E84424C44423E9EB83D2C0B561A12',42,1.79865745066601705548e+09);
INSERT INTO "marks" VALUES(X'ADF5A5A50EC41303C51D2273AE7DA4DA',42,1.79865745066601705548e+09);
INSERT INTO "marks" VALUES(X'D1647CF3F34FC4DD337AB1A7069F02F8',42,1.798571050693874836e+09);
INSERT INTO "marks" VALUES(X'BA8FE418B39BCA82FA8628E03ACCCDD0',43,1.79865745071131443973e+09);
INSERT INTO "marks" VALUES(X'1E05645F490A89F0D8820CE1D3982655',43,1.79865745071131443973e+09);
INSERT INTO "marks" VALUES(X'0CC542CE89764CB71AE426CEECF326DA',43,1.79865745071997642514e+09);
INSERT INTO "marks" VALUES(X'C2C7FC6BAFC48D8A199F06CD43B4F657',43,1.79865745071997642514e+09);
INSERT INTO "marks" VALUES(X'678F8EFF0233E6E9C1A9FA6AA8B08B6B',43,1.79857105075368523599e+09);
INSERT INTO "marks" VALUES(X'D8FFA87B01237FF529C3EBE4DA66646A',43,1.79857105076376605034e+09);
INSERT INTO "marks" VALUES(X'F55388276109E1C0CF0A2A50153CCDB1',44,1.79865745077768850331e+09);
INSERT INTO "marks" VALUES(X'7B3700AF34ABE9A7C66C696FDBAAD3EB',44,1.79865745077768850331e+09);
INSERT INTO "marks" VALUES(X'3672B0EEE5713EF4BA06313D9F57B3AB',44,1.79865745078780245782e+09);
INSERT INTO "marks" VALUES(X'3BF6D5FF0E8A1E6885D16A6B658FD023',44,1.79865745078780245782e+09);
INSERT INTO "marks" VALUES(X'F8671C689F85DE88987BE845A2593AE1',44,1.79857105081638288497e+09);
INSERT INTO "marks" VALUES(X'A27FBC3341B14D7DE5C07865B922E69F',45,1.79865745083028674127e+09);
INSERT INTO "marks" VALUES(X'7EA073F2BC0F204020600A47E0D926D3',45,1.79865745083028674127e+09);
INSERT INTO "marks" VALUES(X'D2B58B23DFCF86226934327633A32984',45,1.79865745084375119205e+09);
INSERT INTO "marks" VALUES(X'D08834AB3B2E92222C0751A893597D36',45,1.79865745084375119205e+09);
INSERT INTO "marks" VALUES(X'3E5002962D91BEFF2B6D97685749266B',46,1.79865745088723683357e+09);
INSERT INTO "marks" VALUES(X'288A193B7408C07CDA36345168E29396',46,1.79865745088723683357e+09);
INSERT INTO "marks" VALUES(X'6F98AA90B99872758368993358C4BB29',46,1.7986574508994050026e+09);
INSERT INTO "marks" VALUES(X'E94372BCD0BD55D4015367ABD548318F',46,1.7986574508994050026e+09);
INSERT INTO "marks" VALUES(X'BE5E1E1A8ACFA64E0665D20678BEA8F9',46,1798571050.93541);
INSERT INTO "marks" VALUES(X'23D2066AC0381697243CBFFDBC43AD3A',47,1.79865745096055221555e+09);
INSERT INTO "marks" VALUES(X'33DEF576951C8483635EB3D1A0BF5A8C',47,1.79865745096055221555e+09);
INSERT INTO "marks" VALUES(X'39514CE0F69AD452D109FB3CCCE165CA',47,1.79865745097229790686e+09);
INSERT INTO "marks" VALUES(X'108132746EE78A0722860EE3A53E8C64',47,1.79865745097229790686e+09);
INSERT INTO "marks" VALUES(X'EF55B65750FECE72E8B63AB432ECC016',47,1.79857105100475215915e+09);
INSERT INTO "marks" VALUES(X'4102A15EC74E0B4FE12E9CE42D0FE68E',48,1.79865745102943181991e+09);
INSERT INTO "marks" VALUES(X'D83849EE031A9D1997BFC7C8B54EFCC0',48,1.79865745102943181991e+09);
INSERT INTO "marks" VALUES(X'8D1BFBCBB54A23CB886536FDF44E4E78',48,1.79865745104073309896e+09);
INSERT INTO "marks" VALUES(X'03784619762C557EA25CC55FC6ED9854',48,1.79865745104073309896e+09);
INSERT INTO "marks" VALUES(X'2CC45AF0E35D7EDC91B7292E06A52025',49,1.79857105105199360848e+09);
INSERT INTO "marks" VALUES(X'8A0A22EF0CD765150F6909DE0BE9B172',48,1.79857105108443975451e+09);
INSERT INTO "marks" VALUES(X'3B3066A3081102A888C47D4C5771541D',48,1.79857105109025740621e+09);
INSERT INTO "marks" VALUES(X'51F922ABEC60623D9C392EE30D9C290F',50,1.79865745110729098317e+09);
INSERT INTO "marks" VALUES(X'AE7E02D5D12598D0F811843B7FCBD13D',50,1.79865745110729098317e+09);
INSERT INTO "marks" VALUES(X'DBB93EC6FE82B29583864FB161D4CC7D',50,1.79857105112877821927e+09);
INSERT INTO "marks" VALUES(X'EE02366E68B615862DBE0C24DC515D1F',50,1.79857105114267468454e+09);
INSERT INTO "marks" VALUES(X'000CBA147801A0C0CAC73F44DF34BCB1',50,1.79857105116550087921e+09);
INSERT INTO "marks" VALUES(X'23E7A08F59BA0C7EEBADAEBCC8B71A5D',50,1.79857105119293475149e+09);
INSERT INTO "marks" VALUES(X'592A74A30D65EC08D1F927DF41C9C8AE',50,1.79857105120622110363e+09);
INSERT INTO "marks" VALUES(X'6F557874F29DD2962A902BB8DCCD3BC7',50,1.7985710512155177593e+09);
INSERT INTO "marks" VALUES(X'3AAC571FE09E840474BF27EA502F92DD',50,1.79857105122666358944e+09);
INSERT INTO "marks" VALUES(X'246E2283EDB074107271647C9437698F',50,1.79857105124082183832e+09);
INSERT INTO "marks" VALUES(X'DF7F74F928E38A42A2C9A72EEE39DB0D',50,1.79857105125626397139e+09);
INSERT INTO "marks" VALUES(X'474599C7E477951420046A14BD51CBC5',50,1.7985710512900159359e+09);
INSERT INTO "marks" VALUES(X'CEA2E1FF5BB8264A4F7EC295743A618F',50,1.79857105130458664894e+09);
INSERT INTO "marks" VALUES(X'EC65F0CB6198CC91AAA16EE8FF32CFC1',50,1.79857105131576156618e+09);
INSERT INTO "marks" VALUES(X'09E0D6652522D04A139CC26BF90BC637',50,1.798571051329329729e+09);
INSERT INTO "marks" VALUES(X'19FADCC15894C0120D315B1027550D0E',50,1.79857105135522174835e+09);
INSERT INTO "marks" VALUES(X'DCFE959E98A0A3DCF875CDE00F22D327',50,1.79857105137348413466e+09);
INSERT INTO "marks" VALUES(X'8D4EF653F9A45190C2BC2EDE4E40B704',50,1.79857105138436913489e+09);
INSERT INTO "marks" VALUES(X'375B852BC53ED0165ED8A0EF9417AE04',50,1.79857105139675879481e+09);
INSERT INTO "marks" VALUES(X'5ECC836F0B365DDA6C60CC127CE1736A',50,1.79857105141032028194e+09);
INSERT INTO "marks" VALUES(X'7F14884A2A0C50C38857C93D888341F6',50,1.79857105141901612286e+09);
INSERT INTO "marks" VALUES(X'BA316B610A73B05ACB04FF98EE0060DA',50,1.79857105143055415151e+09);
INSERT INTO "marks" VALUES(X'363F9FCC42ACFB683AB8654DC651D109',50,1.79857105145273113251e+09);
INSERT INTO "marks" VALUES(X'FEC50A8521B493353FF61910F610AFEC',50,1.79857105147319102289e+09);
INSERT INTO "marks" VALUES(X'95736327997AF7A6AD70B5F71994632C',50,1.79857105148469710348e+09);
INSERT INTO "marks" VALUES(X'ED73D0B927A181D8A5ADBD85A5800F06',50,1.79857105150508165356e+09);
INSERT INTO "marks" VALUES(X'223481225951C8E7EC7AD8887E8940A0',50,1.7985710515231528282e+09);
INSERT INTO "marks" VALUES(X'009FBEC1B92EA90486CE4E6113ACF5A5',50,1.79857105153402686121e+09);
INSERT INTO "marks" VALUES(X'8DC844979722215B41D77B07085FD295',50,1.79857105154743885993e+09);
INSERT INTO "marks" VALUES(X'368C4B495C8407CE207E0E001DCA5EA3',50,1.79857105156566047664e+09);
INSERT INTO "marks" VALUES(X'443E83603481E48B5C05F2FA23CA31C8',50,1.79857105157635641101e+09);
INSERT INTO "marks" VALUES(X'A14DB59B6A3DF778A644D80AF2D1EF94',50,1.79857105159109258649e+09);
INSERT INTO "marks" VALUES(X'A253D1D2EB601C450DB0F530ACD37CF0',50,1.79857105160179543495e+09);
INSERT INTO "marks" VALUES(X'3A9EFDD55DB078BC554B35B6C9E2BE20',50,1.79857105161095905303e+09);
INSERT INTO "marks" VALUES(X'7ECFCC0EB6755B49F7AED38802474F12',50,1.79857105162272977831e+09);
INSERT INTO "marks" VALUES(X'188C600098F70D094BB1139CD9A05084',50,1.7985710516569447517e+09);
INSERT INTO "marks" VALUES(X'CBCFA7D6A0439C311E5965FA576E2A8E',50,1.79857105167168402669e+09);
INSERT INTO "marks" VALUES(X'143ECA4B2B3A0F5D052972EA50BCAC84',50,1.79857105168818211552e+09);
INSERT INTO "marks" VALUES(X'10AF0DF97A80310A7EBAA489A231FEFD',50,1.79857105170206713678e+09);
INSERT INTO "marks" VALUES(X'2D5AE748C06BC4B857FB125B8E19E97E',50,1.79857105172080469126e+09);
INSERT INTO "marks" VALUES(X'3A19F454AD31823AC620FD7AA2E4BC87',50,1.79857105174022197718e+09);
INSERT INTO "marks" VALUES(X'A6E8BC980F9E223FF6043D4B5AFBB4B3',50,1.79857105176757407186e+09);
INSERT INTO "marks" VALUES(X'C1F1D97C2B407598DB1ACA3E47991AD9',50,1.79857105179838132856e+09);
INSERT INTO "marks" VALUES(X'95C76DA81D6E30BAA96C7281A6425DB2',50,1.79857105182439303394e+09);
INSERT INTO "marks" VALUES(X'88CD193C65EA6D998E3D77B061299FA8',50,1.79857105184058499339e+09);
INSERT INTO "marks" VALUES(X'02AC587413EC84ED136396B331C3B41A',50,1.79857105185352110867e+09);
INSERT INTO "marks" VALUES(X'DB9014B102760A2A1BEFE040D4146F4A',50,1.79857105187937259672e+09);
INSERT INTO "marks" VALUES(X'280E29B45D9BCF3831C6518C7975DA92',50,1.79857105189357757571e+09);
INSERT INTO "marks" VALUES(X'C0CD8E097571D10780ED66518B57023C',50,1.79857105191158390044e+09);
INSERT INTO "marks" VALUES(X'612E5B3E634E8077871EDA3CAC20EEDB',50,1.79857105193145728116e+09);
INSERT INTO "marks" VALUES(X'36CE878E2EBE87F01471B04BD37E10B3',50,1.79857105195379352565e+09);
INSERT INTO "marks" VALUES(X'A4449310D2FA210B4477E9FD3B51D3F0',50,1.79857105197448039054e+09);
INSERT INTO "marks" VALUES(X'663170084DEBC90DB62B084E9F19D92A',50,1.79857105198794221877e+09);
INSERT INTO "marks" VALUES(X'884D93BC9A8583D2163EBE379BF227DA',50,1.79857105201620078079e+09);
INSERT INTO "marks" VALUES(X'AB9042E8BC38FB5E81BF042492EAB9EF',50,1.79857105203105282782e+09);
INSERT INTO "marks" VALUES(X'A7BD2BC02379BFFCCE600568BE108FFE',50,1.79857105205106973652e+09);
INSERT INTO "marks" VALUES(X'F015A00E445C45D09BE6D3049ACD8BD9',50,1.7985710520641992092e+09);
INSERT INTO "marks" VALUES(X'F5688066CC32835F83F5712ABFA281E3',50,1.7985710520766675472e+09);
INSERT INTO "marks" VALUES(X'D81BE5D50F4603E503D45F45587741DA',50,1.79857105209444212909e+09);
INSERT INTO "marks" VALUES(X'59AAD5929F24AA18B236F6C53FF62F74',50,1.79857105211512732509e+09);
INSERT INTO "marks" VALUES(X'B64CB787F0F2E1E785ECFAFF7A6BC1B8',50,1.79857105214778852466e+09);
INSERT INTO "marks" VALUES(X'9991AAB6281922EE6641BA68A4B9E905',50,1.79857105218078851694e+09);
INSERT INTO "marks" VALUES(X'BEE349AAFAF93CC02F3501F88210A032',50,1.7985710522476272583e+09);
INSERT INTO "marks" VALUES(X'3742A7B5EFF15E6C05FA5EA7C3F1947A',50,1.79857105226620507237e+09);
INSERT INTO "marks" VALUES(X'EA17F053E2C07EF45ABB55A50E63C891',50,1.79857105229150080675e+09);
INSERT INTO "marks" VALUES(X'15B3D9D56ACDF94C7B0263F17443B133',50,1.79857105231385850903e+09);
INSERT INTO "marks" VALUES(X'878D69F6E197C4EA43B2881D8B42917F',50,1.79857105234268212319e+09);
INSERT INTO "marks" VALUES(X'01CF708721B4B18A447A99B68F90B466',50,1.79857105236740684502e+09);
INSERT INTO "marks" VALUES(X'C93FABCE6695A0EB33B342B7D429B1AE',50,1.79857105241825366019e+09);
INSERT INTO "marks" VALUES(X'EFBC81B25AE0F9D498A4B1CBF85BC246',50,1.79857105243407893184e+09);
INSERT INTO "marks" VALUES(X'8E5B894760A94A30F95BC4BFB83245D1',50,1.79857105245700573921e+09);
INSERT INTO "marks" VALUES(X'29EF7E67BA16512F6C50F856E86317B9',50,1.7985710524812664985e+09);
INSERT INTO "marks" VALUES(X'C18C75F1A8E0B280F21664E20EA20530',50,1.79857105250051975244e+09);
INSERT INTO "marks" VALUES(X'1C74C14BC2689D9B8C022D8DF774492F',50,1.79857105251741766936e+09);
INSERT INTO "marks" VALUES(X'0D6FFDB1A51EAA995B109AA322C58697',50,1.79857105255070471756e+09);
INSERT INTO "marks" VALUES(X'9003BCC8C91A9B04002C2D008314B70C',50,1.79857105256614708903e+09);
INSERT INTO "marks" VALUES(X'2AD2C91F9781747AB1B066B2C39FBE20',50,1.79857105258203244209e+09);
INSERT INTO "marks" VALUES(X'E0718FFC5FF5895511A0484FF95049E0',50,1.79857105260066676144e+09);
INSERT INTO "marks" VALUES(X'0E0519DC295BBDACC3E06CE5D120F935',50,1.79857105261826324461e+09);
INSERT INTO "marks" VALUES(X'A7BAA9F4075491B6ED711768FA0AC739',50,1.79857105264032053953e+09);
INSERT INTO "marks" VALUES(X'31597B96FE247DC1B20C7D1096C81A7F',50,1.79857105266896963118e+09);
INSERT INTO "marks" VALUES(X'8E47E6C5787EC74DACDF7D55AFFEDFF4',50,1.79857105268852281564e+09);
INSERT INTO "marks" VALUES(X'6C7099A113B8C30B6DD4ADEDC8F83874',50,1.79857105270623826975e+09);
INSERT INTO "marks" VALUES(X'F9A9521FC8828894CBFB7B7AA704B5D7',50,1.79857105272673058506e+09);
INSERT INTO "marks" VALUES(X'01B0A589AF24D26125BA9CA15294F704',50,1.79857105274332642556e+09);
INSERT INTO "marks" VALUES(X'8EA7C9704CEC9373999021608FD6596D',50,1.79857105276358199123e+09);
INSERT INTO "marks" VALUES(X'71E984C3FA81C399594A8EC20BB997C9',50,1.79857105280852818491e+09);
INSERT INTO "marks" VALUES(X'C66B96F42D395A77F23F6C4C9CE6DF0F',50,1.79857105282849454876e+09);
INSERT INTO "marks" VALUES(X'B80CC8E83B398342F2CAE345374674FB',50,1.79857105284719157216e+09);
INSERT INTO "marks" VALUES(X'E304822FFBFD09C29BE4B90524D7CD91',50,1.79857105286260747912e+09);
INSERT INTO "marks" VALUES(X'851F69F4B5E84D1C6D99D9E434F4DD2F',50,1.79857105287908887857e+09);
INSERT INTO "marks" VALUES(X'55DE159E47DB5928964ECD4C479B56D2',50,1.7985710528951075077e+09);
INSERT INTO "marks" VALUES(X'2CC7CC1A0AFA094AB761E5CA5AE25E83',50,1.79857105293723058695e+09);
INSERT INTO "marks" VALUES(X'79B3DEB65BE302112A71A468002DE97A',50,1.79857105295862770085e+09);
INSERT INTO "marks" VALUES(X'3AA02AE7A513611A1F644E045D8932B8',50,1.7985710529797325134e+09);
INSERT INTO "marks" VALUES(X'60AF2D0673CD23CD1768FBA83BE21CB6',50,1.79857105299422788619e+09);
INSERT INTO "marks" VALUES(X'DAED7751ADFF41B8670904E42FB8D435',50,1.79857105302303671833e+09);
INSERT INTO "marks" VALUES(X'476CD0D67BC3D29FACB32C27ED214F68',50,1.7985710530384294987e+09);
INSERT INTO "marks" VALUES(X'20000B8D792757D53A2843C0D2F4149C',50,1.79857105305482530598e+09);
INSERT INTO "marks" VALUES(X'467DA9AF400A858FA1725C4E25CF932B',50,1.7985710530700330734e+09);
INSERT INTO "marks" VALUES(X'12F4A127A44137A508B870DA5A6F41B6',50,1.79857105308380150793e+09);
INSERT INTO "marks" VALUES(X'98DB5EFE2801C111A04F92D8A57361FF',50,1.79857105310443019866e+09);
INSERT INTO "marks" VALUES(X'A78CDBC94FEBC582F8C62E212706A97F',50,1.79857105311885213851e+09);
INSERT INTO "marks" VALUES(X'2259CD9AC860656F34AABCC80CE29BB9',50,1.79857105313219714165e+09);
INSERT INTO "marks" VALUES(X'A05123A51C4326FB3B3473C716F223E3',50,1.79857105314675354964e+09);
INSERT INTO "marks" VALUES(X'44810DE4408E1ED772A0F0AD709A2062',50,1.79857105316192412373e+09);
INSERT INTO "marks" VALUES(X'0FAB83A0D403F8A3E12B987FAD712811',50,1.79857105318208265309e+09);
INSERT INTO "marks" VALUES(X'56838D0F1D7BFD1C55A398854EA5645A',50,1.79857105320166802409e+09);
INSERT INTO "marks" VALUES(X'194D99548CB9B982178FC77C0A88A1F1',50,1.79857105321754741668e+09);
INSERT INTO "marks" VALUES(X'23EE3744A60AB20100E4D28FE942984B',50,1.79857105323508286473e+09);
INSERT INTO "marks" VALUES(X'0D8BCF2D22B0002AF47206AEB74C078C',50,1.79857105326532626149e+09);
INSERT INTO "marks" VALUES(X'8EA50227F1DE6A6C5A7B7AD384FC5BD6',50,1.79857105328102588655e+09);
INSERT INTO "marks" VALUES(X'31701F12ACF926203CE9E1E4E405A0E4',50,1.79857105330336332314e+09);
INSERT INTO "marks" VALUES(X'F3D08E0A8E9D7ABBB6D2AC4412B67554',50,1.7985710533309471607e+09);
INSERT INTO "marks" VALUES(X'949940791FE463EDF360C0222A6F73A5',50,1.79857105335340237617e+09);
INSERT INTO "marks" VALUES(X'945603B059AA3697F684A8ED25FF16D0',50,1.79857105337179851538e+09);
INSERT INTO "marks" VALUES(X'A1E30DC379DD1A3B787325D22F2FFC05',50,1.79857105338981604573e+09);
INSERT INTO "marks" VALUES(X'46CBAC3CFF9ACE61A0A693C4F0578C8C',50,1.79857105341420030596e+09);
INSERT INTO "marks" VALUES(X'7FB02667A839A2920B07FB2F592AB4A0',50,1.79857105343048858641e+09);
INSERT INTO "marks" VALUES(X'6CD51CCD15154726A040464B0F20BA6C',50,1798571053.45307);
INSERT INTO "marks" VALUES(X'CA7D9C01A1845A38F86FD979AA5BDDDB',50,1.79857105349318146698e+09);
INSERT INTO "marks" VALUES(X'EF0A482A4477EE6EE420E1987983A11D',50,1.79857105351742959029e+09);
INSERT INTO "marks" VALUES(X'889B00F320E4267D8D1931BDDDC4BECE',50,1.79857105353812074663e+09);
INSERT INTO "marks" VALUES(X'5E729D85DFB2E7ECA48FE4DD2B4E0A6C',50,1.79857105356258153918e+09);
INSERT INTO "marks" VALUES(X'A647B66599E9C2213805D733C5757D98',50,1.79857105358549094198e+09);
INSERT INTO "marks" VALUES(X'7990C3BEFA92C015253E6820FF0692C9',50,1.79857105361068964001e+09);
INSERT INTO "marks" VALUES(X'ACBA7887CEEF37D38BEE0D95A7C445A4',50,1.79857105363890814784e+09);
INSERT INTO "marks" VALUES(X'288795473CC31EE00DB987BFE769DAC7',50,1.79857105365833830831e+09);
INSERT INTO "marks" VALUES(X'AFC474709B163F28E396A829DE7D42E1',50,1.79857105367384195325e+09);
INSERT INTO "marks" VALUES(X'F492ABD0D180D624D15B0A19C68B0EFB',50,1.79857105369684767718e+09);
INSERT INTO "marks" VALUES(X'2B06C229CE8295E0338C382C2464B9B9',50,1.79857105373473668101e+09);
INSERT INTO "marks" VALUES(X'9DBC04B4617B4F306DC372B4105754BE',50,1.79857105375190019606e+09);
INSERT INTO "marks" VALUES(X'EDE49D3413C64A14085C6AF1F6C328DD',50,1.7985710537753207684e+09);
INSERT INTO "marks" VALUES(X'5CA328E7394A3F19231D137242B14638',50,1.79857105380207681652e+09);
INSERT INTO "marks" VALUES(X'CE23582B3BC51E34F3A8FCD2C1E23967',50,1.79857105382611799238e+09);
INSERT INTO "marks" VALUES(X'17D081B60AFFAC5C275813C0F0CCE66A',50,1.79857105384764742847e+09);
INSERT INTO "marks" VALUES(X'98570E8D340627E176ADB1520BC43B78',50,1.79857105386566758155e+09);
INSERT INTO "marks" VALUES(X'4C83F71B15E82D112901F453B82F2604',50,1.79857105389332556726e+09);
INSERT INTO "marks" VALUES(X'E3F9DA3D57579619E17BCE31D0E91A58',50,1.79857105392084145548e+09);
INSERT INTO "marks" VALUES(X'1787191A3DE19F47CB97E896AF3F2A6E',50,1.79857105394515323637e+09);
INSERT INTO "marks" VALUES(X'03CD17B0B305FE5C03C25D2D3D5660F0',50,1.79857105397409057622e+09);
INSERT INTO "marks" VALUES(X'35348BFA4614E8024446EA70DDD79803',50,1.798571053992249012e+09);
INSERT INTO "marks" VALUES(X'304695E4E383720C3DFF62DE130DAF58',50,1.79857105401380324358e+09);
INSERT INTO "marks" VALUES(X'87B4FD71A4EA15C0B6BE17CB2B7030FA',50,1.79857105403187346459e+09);
INSERT INTO "marks" VALUES(X'B82FB027143DBCCA2D3CF8B7E71F19BD',50,1.79857105404927706711e+09);
INSERT INTO "marks" VALUES(X'4D69003E15DEFF13A4801B692C0D1C7A',50,1.79857105406460237497e+09);
INSERT INTO "marks" VALUES(X'5460049A48584B13066E3553A0DFD0FA',50,1.79857105408986663822e+09);
INSERT INTO "marks" VALUES(X'EF72224F6C3854C7AACE128E92AEDC8C',50,1.79857105411222338671e+09);
INSERT INTO "marks" VALUES(X'2EBF19E44EA9FCE233BDBF135384C95E',50,1.79857105413142299649e+09);
INSERT INTO "marks" VALUES(X'25059520EE740D1342215AAEFE927990',50,1.7985710541489896775e+09);
INSERT INTO "marks" VALUES(X'E8FB7F15961D0A4AA62309383ADBB57F',50,1.79857105415952801697e+09);
INSERT INTO "marks" VALUES(X'201850587ABEAB3E427CC6F2E4756658',50,1.79857105418845677376e+09);
INSERT INTO "marks" VALUES(X'F6B06CDE3B1D509B33E5695FA05F0798',50,1.79857105420999693868e+09);
INSERT INTO "marks" VALUES(X'A8E0DCFD38C4B1ACBA6C6BE0DFBA0A07',50,1.79857105422992777821e+09);
INSERT INTO "marks" VALUES(X'E81CDF2A94EA3645292E6FFF986461EB',50,1.79857105425057244301e+09);
INSERT INTO "marks" VALUES(X'DF014996D3436418D4A3158945DF2C58',50,1.79857105427761721611e+09);
INSERT INTO "marks" VALUES(X'BA8E7C1D3FED5676936C977CEFDD6527',50,1.79857105429876756668e+09);
INSERT INTO "marks" VALUES(X'DAD017A42044D572DF2AD4624323BC33',50,1798571054.32577);
INSERT INTO "marks" VALUES(X'C34265D916B7A9D38F2ED1E4BB05B6E6',50,1.79865745438888955114e+09);
INSERT INTO "marks" VALUES(X'6CFAA0EFE97BC759C35DBE1C589BF9A9',50,1.79865745438888955114e+09);
INSERT INTO "marks" VALUES(X'A43A204F65683256083ACA12BC4D5B28',51,1.79865746081815576547e+09);
INSERT INTO "marks" VALUES(X'F8BE94B1DACEC20EE41828FF8A145EBD',51,1.79865746081815576547e+09);
INSERT INTO "marks" VALUES(X'1DE22D59CBA9B03A02434351D6A46C48',51,1.79865746082663321495e+09);
INSERT INTO "marks" VALUES(X'5DB8BEB7D243D883821255FE7325F696',51,1.79865746082663321495e+09);
INSERT INTO "marks" VALUES(X'33B4B48F1C76F67A4647F4FC7C47721B',51,1.79865746083703827856e+09);
INSERT INTO "marks" VALUES(X'89717A9E24BA048571B168383AF432D8',51,1.79865746083703827856e+09);
INSERT INTO "marks" VALUES(X'9EA2237FB3AC673114ECAA9E92BB413D',51,1.79865746084316039084e+09);
INSERT INTO "marks" VALUES(X'7F2BEBBCD81B3E7DFB246D2559760B8B',51,1.79865746084316039084e+09);
INSERT INTO "marks" VALUES(X'06A4EA70D128FC05E969ADA03AF70275',52,1.79865746084860110283e+09);
INSERT INTO "marks" VALUES(X'CAFF032B39EDA80834C479579006197F',52,1.79865746084860110283e+09);
INSERT INTO "marks" VALUES(X'E398A068AA64D5D785024420965CD63C',53,1.79865746087178659433e+09);
INSERT INTO "marks" VALUES(X'3C1D97DB89A80A7DE0AF7DDEE537CDD2',53,1.79865746087178659433e+09);
INSERT INTO "marks" VALUES(X'EC02BAD4BACCD551F2E2E0C4A75A62B5',54,1.79865746088943862911e+09);
INSERT INTO "marks" VALUES(X'64D3073F3B4555F47D0587A048049E6D',54,1.79865746088943862911e+09);
INSERT INTO "marks" VALUES(X'C6AF144F39F48E1FA331B87AFF88C688',55,1.79865746091555261604e+09);
INSERT INTO "marks" VALUES(X'68C007FC43E1E3ACE00157096F058485',55,1.79865746091555261604e+09);
INSERT INTO "marks" VALUES(X'ACECA20AAE0356973A58233885B04650',54,1.79857106093927264218e+09);
INSERT INTO "marks" VALUES(X'625F3C1CECF9BB79E298F73FF1EB93AE',55,1.79857106095015311245e+09);
INSERT INTO "marks" VALUES(X'5A5EB21099E98356665310C4AE1CFA1D',56,1.79865746099444818494e+09);
INSERT INTO "marks" VALUES(X'44E67CA54445FBE6E0A4782A2DD09552',56,1.79865746099444818494e+09);
INSERT INTO "marks" VALUES(X'9B4DBA0C46C8CAA8EB92E88D932B73DB',57,1.79865746101410293577e+09);
INSERT INTO "marks" VALUES(X'4ED3CAABCF606A6B01A391B358309DBF',57,1.79865746101410293577e+09);
INSERT INTO "marks" VALUES(X'3D97F0F75914B4834ABF8683DF72FBF5',57,1798571061.03533);
INSERT INTO "marks" VALUES(X'68C609161AE480D4988110C522A60DD7',58,1.79857106107051181796e+09);
INSERT INTO "marks" VALUES(X'A54F25DB796FE256F03C2E701ADE4A45',59,1.79857106109651112557e+09);
INSERT INTO "marks" VALUES(X'C1D80FF7A6637ED3F97B2F8069176B74',60,1.79865746112287092205e+09);
INSERT INTO "marks" VALUES(X'64E2B6D66B8B97AF88EA47C56E4FEB1C',60,1.79865746112287092205e+09);
INSERT INTO "marks" VALUES(X'C3732844AC0FDE5819E0C6FF7D01702F',60,1.79857106113547492026e+09);
INSERT INTO "marks" VALUES(X'0A99D6B79E47E55750210351B625D841',61,1.79857106115719676017e+09);
INSERT INTO "marks" VALUES(X'9D2D00E0346A2C3B2B412527E5D5C8D3',62,1.79857106119476318354e+09);
INSERT INTO "marks" VALUES(X'EBC10913ADD031B892975C71E9A695FE',63,1.79857106122531843189e+09);
INSERT INTO "marks" VALUES(X'DAEFBD2A3ED5E79B4BAD90E93CEC15A8',60,1.79857106124885416029e+09);
INSERT INTO "marks" VALUES(X'1B2FD39C643979995E0A9174F1F60FED',60,1.79857106132648777961e+09);
INSERT INTO "marks" VALUES(X'D93E7E0428AAA031214EFEBA130B229C',62,1.79857106133932328224e+09);
INSERT INTO "marks" VALUES(X'D9A5EDF31F1033EE4869C9F51CD12D94',63,1.79857106147855806349e+09);
INSERT INTO "marks" VALUES(X'8F09EF9BD696E4B6F456B51FB335A12C',61,1.7985710615018913746e+09);
INSERT INTO "marks" VALUES(X'BDC72AAF3C5C72431F0BE59FA086051F',60,1.79857106166100454329e+09);
INSERT INTO "marks" VALUES(X'B7CC9AE853786D4DCFCC6CCBA938BA5F',64,1.79865746168548464771e+09);
INSERT INTO "marks" VALUES(X'2EF28BCCFD5999BF30256163F830BDF7',64,1.79865746168548464771e+09);
INSERT INTO "marks" VALUES(X'FC137E83DBE5206C44A6EA9A14856F55',64,1.79857106170532464982e+09);
INSERT INTO "marks" VALUES(X'17201DE34DE4D0D3FB34F93999AAD8F5',65,1.79857106173643708233e+09);
INSERT INTO "marks" VALUES(X'23E91334C7C05913BA5D8A5B7D5A1500',66,1.79857106175826597215e+09);
INSERT INTO "marks" VALUES(X'724CA4B2BF5CD71CD9F4037350EE9633',67,1.79857106178288292885e+09);
INSERT INTO "marks" VALUES(X'11CEB7EA8270C538FAC555F21CC952F7',64,1.79857106180139923092e+09);
INSERT INTO "marks" VALUES(X'C1AD0E13DE42EA69592826C25D43168C',67,1.79857106189489603046e+09);
INSERT INTO "marks" VALUES(X'374B9C405793694761DAE79E30C6A53C',66,1.79857106191000676157e+09);
INSERT INTO "marks" VALUES(X'52ED701DC994058212B5CDCF6969E4C7',64,1.79857106201008629803e+09);
INSERT INTO "marks" VALUES(X'FB07253ADBE0E86A85761CFD0A5D163F',65,1.79857106202682423589e+09);
INSERT INTO "marks" VALUES(X'9668A43A5BB8EB91E05CC8010B153BC2',67,1.79857106217755818369e+09);
INSERT INTO "marks" VALUES(X'8744D23E94D3A69D67C9A2FD415E06B2',68,1.7986574623778150082e+09);
INSERT INTO "marks" VALUES(X'6A986CABB73037B221F59F8F628F23E0',68,1.7986574623778150082e+09);
INSERT INTO "marks" VALUES(X'37E14DB66A241966655AB7F6684230E7',69,1.79857106239732551572e+09);
INSERT INTO "marks" VALUES(X'D8067E55FC2C2DC17CA66EBEFF744BB3',68,1.79865746240540385248e+09);
INSERT INTO "marks" VALUES(X'4049F10018B6E3E1F771952084AF31F3',68,1.79865746240540385248e+09);
INSERT INTO "marks" VALUES(X'808ED0FD7CE356D2EE7DC9E7C207570D',68,1.79865746243360495569e+09);
INSERT INTO "marks" VALUES(X'81B4DBEC03235E6ACBCC103830542A83',68,1.79865746243360495569e+09);
INSERT INTO "marks" VALUES(X'21B79C2A05DAAB6AE675EB7D384359D3',68,1.79857106244822931287e+09);
INSERT INTO "marks" VALUES(X'4C13B63515B64B9A374F0D3A65A81D8D',68,1.7986574624760751724e+09);
INSERT INTO "marks" VALUES(X'C99CA76851227C447B4E9B4A8E58D87C',68,1.7986574624760751724e+09);
INSERT INTO "marks" VALUES(X'94592CE2BB7261BD0CE9A1E9931B6174',68,1798571062.48);
INSERT INTO "marks" VALUES(X'24ED515B25C167126B3963DFC797EA65',68,1.79865746250232172009e+09);
INSERT INTO "marks" VALUES(X'BC374BEF2DFC46CAE0FF1B72349B19F2',68,1.79865746250232172009e+09);
INSERT INTO "marks" VALUES(X'32BCA8E7325BA2A393541059213AF780',68,1.79865746250674605373e+09);
INSERT INTO "marks" VALUES(X'94ED89ADD5662425DC6EDA1341AC411F',68,1.79865746250674605373e+09);
INSERT INTO "marks" VALUES(X'E9A27B36897278DE5CBA83B486837B29',70,1.79865746372515654567e+09);
INSERT INTO "marks" VALUES(X'7D791FAC6B79F2FA8E01FA35AC0089D1',70,1.79865746372515654567e+09);
INSERT INTO "marks" VALUES(X'3F26ABC1E8D28818D751A012070B639E',70,1798657463.74658);
INSERT INTO "marks" VALUES(X'36D6A45DA9BDA14D4C838416B73E24B8',70,1798657463.74658);
INSERT INTO "marks" VALUES(X'269CF646C42345A230547B646A975072',70,1.79865746380588793751e+09);
INSERT INTO "marks" VALUES(X'DD661EBDA15F28BC44AC38C5DAEAC17A',70,1.79865746380588793751e+09);
INSERT INTO "marks" VALUES(X'AA2B2544B7E01E80E1A9BB9E31BE4123',70,1.79857106684101295465e+09);
INSERT INTO "marks" VALUES(X'E1603B099FF4F818D0F5287A69DB8378',71,1.79865746693860554692e+09);
INSERT INTO "marks" VALUES(X'494031BFE64628B3E8D79B567526021A',71,1.79865746693860554692e+09);
INSERT INTO "marks" VALUES(X'E77E72C8134EB6FCC39FF988C1EB85DE',72,1.79865746695084047319e+09);
INSERT INTO "marks" VALUES(X'4751EBB8BAAB284B9B1B4519FC49D5F7',72,1.79865746695084047319e+09);
INSERT INTO "marks" VALUES(X'D751A5D729AB435D9703294DB8C084E0',71,1.79865746698673868177e+09);
INSERT INTO "marks" VALUES(X'29CB54420FBCC676A9D903604072A963',71,1.79865746698673868177e+09);
INSERT INTO "marks" VALUES(X'940073C7E87BC96A87847B718850DEE8',71,1.79857106699099612238e+09);
INSERT INTO "marks" VALUES(X'7C4E8FBB958DB16E6D185473C8838E14',73,1.79865746701270437244e+09);
INSERT INTO "marks" VALUES(X'1C3D150D2C857CAD22BB683CDF2F2B33',73,1.79865746701270437244e+09);
INSERT INTO "marks" VALUES(X'106E58055B0F72AF282034885B3688CC',73,1.79865746701945090294e+09);
INSERT INTO "marks" VALUES(X'95130D1AA0D13FB2F2DC24C8756A535E',73,1.79865746701945090294e+09);
CREATE TABLE match_results (
	match_id BIGINT NOT NULL, 
	side TEXT NOT NULL, 
	person_id BIGINT NOT NULL, 
	category TEXT NOT NULL, 
	won BOOLEAN NOT NULL, 
	rating DOUBLE, 
	finished_at DOUBLE NOT NULL, 
	CONSTRAINT pk_match_results PRIMARY KEY (match_id, side), 
	CONSTRAINT fk_match_results_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "match_results" VALUES(121954193349635,'white',60,'people',1,1.51721658502723471435e+03,1.79856746138428306579e+09);
INSERT INTO "match_results" VALUES(121954193349635,'black',62,'people',0,1.48278341497276528564e+03,1.79856746138428306579e+09);
INSERT INTO "match_results" VALUES(214172184724388,'white',63,'people',1,1.51721658502723471435e+03,1798567461.56124);
INSERT INTO "match_results" VALUES(214172184724388,'black',61,'people',0,1.48278341497276528564e+03,1798567461.56124);
INSERT INTO "match_results" VALUES(41847969320548,'white',67,'people',1,1.51721658502723471435e+03,1.79856746195251297956e+09);
INSERT INTO "match_results" VALUES(41847969320548,'black',66,'people',0,1.48278341497276528564e+03,1.79856746195251297956e+09);
INSERT INTO "match_results" VALUES(65838757688119,'white',64,'people',1,1.51721658502723471435e+03,1.79856746207121801373e+09);
INSERT INTO "match_results" VALUES(65838757688119,'black',65,'people',0,1.48278341497276528564e+03,1.79856746207121801373e+09);
CREATE TABLE matches (
	id BIGINT NOT NULL, 
	version INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	white_id BIGINT, 
	black_id BIGINT, 
	number INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	finished BOOLEAN NOT NULL, 
	played_at DOUBLE NOT NULL, 
	wake_at DOUBLE, ended_at DOUBLE, 
	CONSTRAINT pk_matches PRIMARY KEY (id), 
	CONSTRAINT fk_matches_black_id FOREIGN KEY(black_id) REFERENCES people (id) ON DELETE SET NULL, 
	CONSTRAINT fk_matches_white_id FOREIGN KEY(white_id) REFERENCES people (id) ON DELETE SET NULL
);
INSERT INTO "matches" VALUES(189236184514287,1,'computer',1,NULL,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_roll","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":"medium","tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":2,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856744828987574575e+09,NULL,NULL);
INSERT INTO "matches" VALUES(261250432549542,1,'computer',2,NULL,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":"medium","tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":2,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856744833545637127e+09,NULL,NULL);
INSERT INTO "matches" VALUES(185491773362954,3,'computer',3,NULL,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":"medium","tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":3,"draft":{"frame":1,"floor":0,"presses":[[[8,5,false]]],"picked":null,"applied":["0:8/5"]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.7985674484990243912e+09,NULL,NULL);
INSERT INTO "matches" VALUES(5406660071898,3,'computer',4,NULL,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":"medium","tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":2,"draft":{"frame":1,"floor":0,"presses":[],"picked":8,"applied":["0:8"]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856744856532049176e+09,NULL,NULL);
INSERT INTO "matches" VALUES(105930077041583,2,'computer',5,NULL,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":"medium","tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":2,"draft":{"frame":1,"floor":0,"presses":[[[8,5,false],[6,5,false]]],"picked":null,"applied":["0:8/5 6/5"]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856744861131405835e+09,NULL,NULL);
INSERT INTO "matches" VALUES(196210493424209,2,'computer',6,NULL,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"black","phase":"doubled","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":"medium","tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":3,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856744865480136863e+09,NULL,NULL);
INSERT INTO "matches" VALUES(149457219921952,3,'computer',7,NULL,2,'{"game":{"position":[[15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"over","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":5,"white":0,"black":0,"crawford":false},"result":{"winner":"white","margin":2,"cube":1,"ending":"borne_off"},"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":"medium","tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":5,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{"white":1},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856744871316504476e+09,NULL,NULL);
INSERT INTO "matches" VALUES(219237389105162,2,'computer',8,NULL,2,'{"game":{"position":[[15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"over","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":{"winner":"white","margin":2,"cube":1,"ending":"borne_off"},"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":"medium","tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":4,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{"white":1},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',1,1.79856744878020405765e+09,NULL,1.79856744878020405765e+09);
INSERT INTO "matches" VALUES(82632435014475,1,'people',9,10,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_roll","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":null,"tempo":"live","day":"","community":"telegram:-1005000000016","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":2,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[{"side":"white","since":null,"stage":0,"alert":null,"unreachable":false,"left_page_at":0.0}],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856744884949922556e+09,1.79856745084956240647e+09,NULL);
INSERT INTO "matches" VALUES(180987169477970,1,'people',11,12,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":null,"tempo":"live","day":"","community":"telegram:-1005000000020","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":2,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[{"side":"white","since":null,"stage":0,"alert":null,"unreachable":false,"left_page_at":0.0}],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856744891655373572e+09,1.79856745091658639908e+09,NULL);
INSERT INTO "matches" VALUES(164905066135715,2,'people',13,14,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":null,"tempo":"live","day":"","community":"telegram:-1005000000024","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":2,"draft":{"frame":1,"floor":0,"presses":[[[8,5,false]]],"picked":null,"applied":["0:8/5"]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[{"side":"white","since":null,"stage":0,"alert":null,"unreachable":false,"left_page_at":0.0}],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856744899933338162e+09,1.79856745097583532334e+09,NULL);
INSERT INTO "matches" VALUES(200453389210050,3,'people',15,16,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":null,"tempo":"live","day":"","community":"telegram:-1005000000029","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":2,"draft":{"frame":1,"floor":0,"presses":[],"picked":8,"applied":["0:8"]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[{"side":"white","since":null,"stage":0,"alert":null,"unreachable":false,"left_page_at":0.0}],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856744910050439837e+09,1.79856745106941604611e+09,NULL);
INSERT INTO "matches" VALUES(275932721110217,2,'people',17,18,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":null,"tempo":"live","day":"","community":"telegram:-1005000000035","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":2,"draft":{"frame":1,"floor":0,"presses":[[[8,5,false],[6,5,false]]],"picked":null,"applied":["0:8/5 6/5"]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[{"side":"white","since":null,"stage":0,"alert":null,"unreachable":false,"left_page_at":0.0}],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856744917665672305e+09,1.79856745116205096247e+09,NULL);
INSERT INTO "matches" VALUES(114047628883631,1,'people',19,20,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"black","phase":"doubled","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":null,"tempo":"live","day":"","community":"telegram:-1005000000040","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":2,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[{"side":"white","since":null,"stage":0,"alert":null,"unreachable":false,"left_page_at":0.0}],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856744922916078569e+09,1.79856745122919058806e+09,NULL);
INSERT INTO "matches" VALUES(236182719528489,2,'people',21,22,2,'{"game":{"position":[[15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"over","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":5,"white":0,"black":0,"crawford":false},"result":{"winner":"white","margin":2,"cube":1,"ending":"borne_off"},"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":null,"tempo":"live","day":"","community":"telegram:-1005000000044","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":4,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{"white":1},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[{"side":"white","since":null,"stage":0,"alert":null,"unreachable":false,"left_page_at":0.0},{"side":"black","since":null,"stage":0,"alert":null,"unreachable":false,"left_page_at":0.0}],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856744929140448564e+09,1.79856745129543185235e+09,NULL);
INSERT INTO "matches" VALUES(108892333516905,2,'people',23,24,2,'{"game":{"position":[[15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"over","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":{"winner":"white","margin":2,"cube":1,"ending":"borne_off"},"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":null,"tempo":"live","day":"","community":"telegram:-1005000000049","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":4,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{"white":1},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',1,1.79856744935593533519e+09,NULL,1.79856744935593533519e+09);
INSERT INTO "matches" VALUES(254693599066560,1,'hotseat',25,25,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_roll","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":null,"tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":2,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856744939739680291e+09,NULL,NULL);
INSERT INTO "matches" VALUES(231256069952319,1,'hotseat',26,26,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":null,"tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":2,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856744943401265137e+09,NULL,NULL);
INSERT INTO "matches" VALUES(217448152635880,2,'hotseat',27,27,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":null,"tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":2,"draft":{"frame":1,"floor":0,"presses":[[[8,5,false]]],"picked":null,"applied":["0:8/5"]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856744949981355672e+09,NULL,NULL);
INSERT INTO "matches" VALUES(253938877620210,3,'hotseat',28,28,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":null,"tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":2,"draft":{"frame":1,"floor":0,"presses":[],"picked":8,"applied":["0:8"]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856744958916592597e+09,NULL,NULL);
INSERT INTO "matches" VALUES(161490245473569,2,'hotseat',29,29,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":null,"tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":2,"draft":{"frame":1,"floor":0,"presses":[[[8,5,false],[6,5,false]]],"picked":null,"applied":["0:8/5 6/5"]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856744966766929618e+09,NULL,NULL);
INSERT INTO "matches" VALUES(130888336638332,1,'hotseat',30,30,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"black","phase":"doubled","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":null,"tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":2,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856744973108553884e+09,NULL,NULL);
INSERT INTO "matches" VALUES(181924047308027,2,'hotseat',31,31,2,'{"game":{"position":[[15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"over","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":5,"white":0,"black":0,"crawford":false},"result":{"winner":"white","margin":2,"cube":1,"ending":"borne_off"},"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":null,"tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":4,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{"white":1},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.7985674497997710705e+09,NULL,NULL);
INSERT INTO "matches" VALUES(271417855973911,2,'hotseat',32,32,2,'{"game":{"position":[[15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"over","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":{"winner":"white","margin":2,"cube":1,"ending":"borne_off"},"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":null,"tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":4,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{"white":1},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',1,1.79856744985710477824e+09,NULL,1.79856744985710477824e+09);
INSERT INTO "matches" VALUES(235017529943853,2,'daily',33,NULL,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_roll","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":"medium","tempo":null,"day":"2026-12-29","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":4,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.798567449950605154e+09,1798596000.0,NULL);
INSERT INTO "matches" VALUES(168199802719820,2,'daily',34,NULL,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":"medium","tempo":null,"day":"2026-12-29","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":4,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856745000783658028e+09,1798596000.0,NULL);
INSERT INTO "matches" VALUES(193956767142798,3,'daily',35,NULL,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":"medium","tempo":null,"day":"2026-12-29","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":4,"draft":{"frame":1,"floor":0,"presses":[[[8,5,false]]],"picked":null,"applied":["0:8/5"]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856745021315526968e+09,1798596000.0,NULL);
INSERT INTO "matches" VALUES(163522460763239,4,'daily',36,NULL,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":"medium","tempo":null,"day":"2026-12-29","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":4,"draft":{"frame":1,"floor":0,"presses":[],"picked":8,"applied":["0:8"]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856745029612493519e+09,1798596000.0,NULL);
INSERT INTO "matches" VALUES(98090044926425,3,'daily',37,NULL,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":"medium","tempo":null,"day":"2026-12-29","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":4,"draft":{"frame":1,"floor":0,"presses":[[[8,5,false],[6,5,false]]],"picked":null,"applied":["0:8/5 6/5"]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856745036709284781e+09,1798596000.0,NULL);
INSERT INTO "matches" VALUES(80800698902826,2,'daily',38,NULL,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"black","phase":"doubled","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":"medium","tempo":null,"day":"2026-12-29","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":4,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856745043219709394e+09,1798596000.0,NULL);
INSERT INTO "matches" VALUES(221680152314757,3,'daily',39,NULL,2,'{"game":{"position":[[15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"over","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":{"winner":"white","margin":2,"cube":1,"ending":"borne_off"},"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":"medium","tempo":null,"day":"2026-12-29","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":6,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{"white":1},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',1,1.79856745051674365995e+09,NULL,1.79856745051674365995e+09);
INSERT INTO "matches" VALUES(115934416498476,1,'practice',40,NULL,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_roll","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":"medium","tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":1,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.7985674505861768723e+09,NULL,NULL);
INSERT INTO "matches" VALUES(189990142237634,1,'practice',41,NULL,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":"medium","tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":1,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856745063941121098e+09,NULL,NULL);
INSERT INTO "matches" VALUES(237939535452038,2,'practice',42,NULL,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":"medium","tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":1,"draft":{"frame":1,"floor":0,"presses":[[[8,5,false]]],"picked":null,"applied":["0:8/5"]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856745069422888755e+09,NULL,NULL);
INSERT INTO "matches" VALUES(6927137858399,3,'practice',43,NULL,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":"medium","tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":1,"draft":{"frame":1,"floor":0,"presses":[],"picked":8,"applied":["0:8"]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856745076412725447e+09,NULL,NULL);
INSERT INTO "matches" VALUES(29640636290849,2,'practice',44,NULL,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":"medium","tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":1,"draft":{"frame":1,"floor":0,"presses":[[[8,5,false],[6,5,false]]],"picked":null,"applied":["0:8/5 6/5"]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856745081688904758e+09,NULL,NULL);
INSERT INTO "matches" VALUES(73456883647297,1,'practice',45,NULL,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"black","phase":"doubled","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":"medium","tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":1,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856745085923743245e+09,NULL,NULL);
INSERT INTO "matches" VALUES(11094364652228,2,'practice',46,NULL,2,'{"game":{"position":[[15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"over","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":5,"white":0,"black":0,"crawford":false},"result":{"winner":"white","margin":2,"cube":1,"ending":"borne_off"},"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":"medium","tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":3,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{"white":1},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856745093596577644e+09,NULL,NULL);
INSERT INTO "matches" VALUES(169247146730355,2,'practice',47,NULL,2,'{"game":{"position":[[15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"over","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":{"winner":"white","margin":2,"cube":1,"ending":"borne_off"},"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":"medium","tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":3,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{"white":1},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',1,1.79856745100551342966e+09,NULL,1.79856745100551342966e+09);
INSERT INTO "matches" VALUES(240211862402287,2,'people',48,49,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":null,"tempo":"live","day":"","community":"telegram:-1005000000101","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":3,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":{"side":"white","margin":1},"have_offered":["white"],"ready":[],"clocks":{"waits":[{"side":"black","since":null,"stage":0,"alert":null,"unreachable":false,"left_page_at":0.0}],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856745109076476092e+09,1.79856745309078645701e+09,NULL);
INSERT INTO "matches" VALUES(223457611205721,186,'computer',50,NULL,1,'{"game":{"position":[[15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,7,3,2,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0]],"on_roll":"black","phase":"over","dice":null,"cube":{"value":2,"owner":"white"},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":{"winner":"black","margin":3,"cube":2,"ending":"borne_off"},"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":"easy","tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":["white"],"turn":118,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{"white":115},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',1,1.79856745433178353307e+09,NULL,1.79856745433178353307e+09);
INSERT INTO "matches" VALUES(139967717849404,1,'computer',52,NULL,1,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,1,0,4,0,0,0,0,0,0,0,1,0,0,1,0]],"on_roll":"white","phase":"to_roll","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":false,"score":{"length":5,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"tavla","jacoby":false,"beavers":false}},"level":"medium","tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":["white"],"turn":3,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856746085778832432e+09,NULL,NULL);
INSERT INTO "matches" VALUES(278243140078199,0,'computer',53,NULL,1,'{"game":{"position":[[0,0,0,0,0,0,4,0,3,0,0,0,0,4,0,0,0,0,0,0,0,0,0,2,2,0],[0,0,0,0,0,0,4,0,3,0,0,0,0,4,0,0,0,0,0,0,0,0,0,2,2,0]],"on_roll":"white","phase":"to_move","dice":[2,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"nackgammon","jacoby":false,"beavers":false}},"level":"medium","tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":["white"],"turn":1,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856746087449955937e+09,NULL,NULL);
INSERT INTO "matches" VALUES(223990874829,0,'people',54,55,1,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"black","phase":"to_move","dice":[6,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":3,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":null,"tempo":"fast","day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":["black","white"],"turn":1,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[{"side":"black","since":null,"stage":0,"alert":null,"unreachable":false,"left_page_at":0.0}],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":true,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856746095207595823e+09,1.79856746295373058318e+09,NULL);
INSERT INTO "matches" VALUES(121954193349635,2,'people',60,62,2,'{"game":{"position":[[15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[1,0,0,0,0,0,14,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"over","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":3,"white":2,"black":0,"crawford":false},"result":{"winner":"white","margin":1,"cube":1,"ending":"borne_off"},"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":null,"tempo":"live","day":"","community":"telegram:-1005000000284","tournament":270700191826157,"hinted":false,"tried_from":null,"novices":[],"turn":3,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{"white":[1500.0,1517.2165850272347],"black":[1500.0,1482.7834149727653]},"suggested":null,"rematched":false,"rematch_id":null}}',1,1.79856746138428306579e+09,NULL,1.79856746138428306579e+09);
INSERT INTO "matches" VALUES(214172184724388,2,'people',63,61,2,'{"game":{"position":[[15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[1,0,0,0,0,0,14,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"over","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":3,"white":2,"black":0,"crawford":false},"result":{"winner":"white","margin":1,"cube":1,"ending":"borne_off"},"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":null,"tempo":"live","day":"","community":"telegram:-1005000000284","tournament":270700191826157,"hinted":false,"tried_from":null,"novices":[],"turn":3,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{"white":[1500.0,1517.2165850272347],"black":[1500.0,1482.7834149727653]},"suggested":null,"rematched":false,"rematch_id":null}}',1,1798567461.56124,NULL,1798567461.56124);
INSERT INTO "matches" VALUES(41847969320548,2,'people',67,66,2,'{"game":{"position":[[15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[1,0,0,0,0,0,14,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"over","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":3,"white":2,"black":0,"crawford":false},"result":{"winner":"white","margin":1,"cube":1,"ending":"borne_off"},"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":null,"tempo":"live","day":"","community":"telegram:-1005000000299","tournament":138603612101397,"hinted":false,"tried_from":null,"novices":[],"turn":3,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{"white":[1500.0,1517.2165850272347],"black":[1500.0,1482.7834149727653]},"suggested":null,"rematched":false,"rematch_id":null}}',1,1.79856746195251297956e+09,NULL,1.79856746195251297956e+09);
INSERT INTO "matches" VALUES(65838757688119,2,'people',64,65,2,'{"game":{"position":[[15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[1,0,0,0,0,0,14,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"over","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":3,"white":2,"black":0,"crawford":false},"result":{"winner":"white","margin":1,"cube":1,"ending":"borne_off"},"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":null,"tempo":"live","day":"","community":"telegram:-1005000000299","tournament":138603612101397,"hinted":false,"tried_from":null,"novices":[],"turn":3,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{"white":[1500.0,1517.2165850272347],"black":[1500.0,1482.7834149727653]},"suggested":null,"rematched":false,"rematch_id":null}}',1,1.79856746207121801373e+09,NULL,1.79856746207121801373e+09);
INSERT INTO "matches" VALUES(156358109667488,5,'computer',68,NULL,2,'{"game":{"position":[[11,1,2,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[14,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"over","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":false,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":{"winner":"black","margin":1,"cube":1,"ending":"resigned"},"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":"medium","tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":6,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{"white":3},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',1,1.79856746248036217694e+09,NULL,1.79856746248036217694e+09);
INSERT INTO "matches" VALUES(245231187455625,1,'puzzle',68,NULL,1,'{"game":{"position":[[11,0,1,0,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[12,0,0,0,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_move","dice":[5,2],"cube":{"value":1,"owner":null},"cube_in_play":false,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":"expert","tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":["white"],"turn":0,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":{"puzzle_id":19798311159492,"own":true,"answer":"","verdict":null,"topic":null,"against":"Computer · Medium","day":"2026-12-29"},"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856746255448913572e+09,NULL,NULL);
INSERT INTO "matches" VALUES(69032602500529,1,'lesson',70,NULL,2,'{"game":{"position":[[13,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0],[13,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_move","dice":[3,2],"cube":{"value":1,"owner":null},"cube_in_play":false,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":"easy","tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":["white"],"turn":1,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":{"level":"moving-1","arrow":true,"answer":"","over":false,"passed":false,"reason_owed":false,"reason":null},"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856746372853779796e+09,NULL,NULL);
INSERT INTO "matches" VALUES(161665656627760,2,'people',71,72,2,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":null,"tempo":"slow","day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":2,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[{"side":"white","since":null,"stage":0,"alert":null,"unreachable":false,"left_page_at":0.0}],"excused":[],"time_spent":{},"reserve_used":{},"away":{"white":1798826666.9908893},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856746697239208224e+09,1.79856746897241973875e+09,NULL);
INSERT INTO "matches" VALUES(241646095272887,3,'computer',73,NULL,3,'{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"black","phase":"to_roll","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":"medium","tempo":null,"day":"","community":"","tournament":0,"hinted":false,"tried_from":null,"novices":[],"turn":4,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"clocks":{"waits":[],"excused":[],"time_spent":{},"reserve_used":{},"away":{},"alerted_group_at":0.0},"presence":{"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[]},"remarks":{},"privacy":{"strangers":false,"named_by_handle":[]},"puzzle":null,"lesson":null,"ending":{"closure":null,"forfeited_by":null,"called_off_by":null,"ratings":{},"suggested":null,"rematched":false,"rematch_id":null}}',0,1.79856746704626679423e+09,1.79856747204632878302e+09,NULL);
CREATE TABLE meetings (
	person_id BIGINT NOT NULL, 
	trace BLOB NOT NULL, 
	occasion BIGINT NOT NULL, 
	met_at DOUBLE NOT NULL, 
	CONSTRAINT pk_meetings PRIMARY KEY (person_id, trace, occasion), 
	CONSTRAINT fk_meetings_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "meetings" VALUES(60,X'45D874C5AE4E2FD9C2E3DC15ABA8F2817C211451988CBC4FEA921781A262CCFE',121954193349635,1.79856746138428306579e+09);
INSERT INTO "meetings" VALUES(62,X'501FCC0F053FC156CF29DC856BC2BD852C6D421D185C1DF823259C75292654C4',121954193349635,1.79856746138428306579e+09);
INSERT INTO "meetings" VALUES(63,X'F93F88C5D6145CF8A1E1DC1EEF7118D8E24EE1E409681EFF8A255EE4FF6DD61E',214172184724388,1798567461.56124);
INSERT INTO "meetings" VALUES(61,X'7254626E34E8EDE4AE8CDF71FC9303F5758B4C7B244F6D19B1A5F58D6FD7BD6F',214172184724388,1798567461.56124);
INSERT INTO "meetings" VALUES(67,X'CC87132C4D89A612FB2D5D8C2FF929B62CA27314F70F5EABB540ACF67E8C3701',41847969320548,1.79856746195251297956e+09);
INSERT INTO "meetings" VALUES(66,X'08044769C15E74FD7D0459CF9CA5F1F9D1DE0C8934BB63AAFEF6F013C6F83A35',41847969320548,1.79856746195251297956e+09);
INSERT INTO "meetings" VALUES(64,X'0CFB1A0F0EDDFB392017592391D2D4DA75A450244B9BD439569D3A597765F456',65838757688119,1.79856746207121801373e+09);
INSERT INTO "meetings" VALUES(65,X'C7BCCD8CDFD3E5B187E413E0CD59F9A54F3221319142A2D72FE2E1EAD21EC0E8',65838757688119,1.79856746207121801373e+09);
CREATE TABLE members (
	community TEXT NOT NULL, 
	person_id BIGINT NOT NULL, 
	points_won INTEGER NOT NULL, 
	points_lost INTEGER NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (community, person_id), 
	CONSTRAINT fk_members_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('telegram:-1005000000016',9,0,0);
INSERT INTO "members" VALUES('telegram:-1005000000016',10,0,0);
INSERT INTO "members" VALUES('telegram:-1005000000020',11,0,0);
INSERT INTO "members" VALUES('telegram:-1005000000020',12,0,0);
INSERT INTO "members" VALUES('telegram:-1005000000024',13,0,0);
INSERT INTO "members" VALUES('telegram:-1005000000024',14,0,0);
INSERT INTO "members" VALUES('telegram:-1005000000029',15,0,0);
INSERT INTO "members" VALUES('telegram:-1005000000029',16,0,0);
INSERT INTO "members" VALUES('telegram:-1005000000035',17,0,0);
INSERT INTO "members" VALUES('telegram:-1005000000035',18,0,0);
INSERT INTO "members" VALUES('telegram:-1005000000040',19,0,0);
INSERT INTO "members" VALUES('telegram:-1005000000040',20,0,0);
INSERT INTO "members" VALUES('telegram:-1005000000044',21,2,0);
INSERT INTO "members" VALUES('telegram:-1005000000044',22,0,2);
INSERT INTO "members" VALUES('telegram:-1005000000049',23,2,0);
INSERT INTO "members" VALUES('telegram:-1005000000049',24,0,2);
INSERT INTO "members" VALUES('telegram:-1005000000101',48,0,0);
INSERT INTO "members" VALUES('telegram:-1005000000101',49,0,0);
INSERT INTO "members" VALUES('telegram:-1005000000264',51,0,0);
INSERT INTO "members" VALUES('telegram:-1005000000276',57,0,0);
INSERT INTO "members" VALUES('telegram:-1005000000276',58,0,0);
INSERT INTO "members" VALUES('telegram:-1005000000276',59,0,0);
INSERT INTO "members" VALUES('telegram:-1005000000284',60,1,0);
INSERT INTO "members" VALUES('telegram:-1005000000284',61,0,1);
INSERT INTO "members" VALUES('telegram:-1005000000284',62,0,1);
INSERT INTO "members" VALUES('telegram:-1005000000284',63,1,0);
INSERT INTO "members" VALUES('telegram:-1005000000299',64,1,0);
INSERT INTO "members" VALUES('telegram:-1005000000299',65,0,1);
INSERT INTO "members" VALUES('telegram:-1005000000299',66,0,1);
INSERT INTO "members" VALUES('telegram:-1005000000299',67,1,0);
INSERT INTO "members" VALUES('telegram:-1005000000312',68,0,0);
INSERT INTO "members" VALUES('telegram:-1005000000312',69,0,0);
CREATE TABLE mistakes (
	id BIGINT NOT NULL, 
	game_id BIGINT NOT NULL, 
	person_id BIGINT NOT NULL, 
	loss DOUBLE NOT NULL, 
	topic TEXT NOT NULL, 
	habit TEXT, 
	played_at DOUBLE NOT NULL, 
	game_index INTEGER NOT NULL, 
	action_index INTEGER NOT NULL, 
	CONSTRAINT pk_mistakes PRIMARY KEY (id), 
	CONSTRAINT fk_mistakes_game_id FOREIGN KEY(game_id) REFERENCES studied_games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_mistakes_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "mistakes" VALUES(181377189258177,1,50,0.7117,'contact','misses_hits',1.79856745433178353307e+09,0,55);
INSERT INTO "mistakes" VALUES(32019722999914,1,50,0.4929,'opening','hits_loose',1.79856745433178353307e+09,0,9);
INSERT INTO "mistakes" VALUES(19560604482143,1,50,0.4395,'contact','leaves_shots',1.79856745433178353307e+09,0,59);
INSERT INTO "mistakes" VALUES(38420668650138,1,50,0.415,'opening','misses_hits',1.79856745433178353307e+09,0,31);
INSERT INTO "mistakes" VALUES(263381692467147,1,50,0.3889,'contact','neglects_points',1.79856745433178353307e+09,0,43);
INSERT INTO "mistakes" VALUES(261918278167675,1,50,0.3712,'opening','leaves_shots',1.79856745433178353307e+09,0,23);
INSERT INTO "mistakes" VALUES(40088394099433,1,50,0.3622,'opening','misses_hits',1.79856745433178353307e+09,0,27);
INSERT INTO "mistakes" VALUES(169653277376980,1,50,0.3065,'contact','neglects_points',1.79856745433178353307e+09,0,71);
INSERT INTO "mistakes" VALUES(46188648661367,1,50,0.2775,'contact','neglects_points',1.79856745433178353307e+09,0,79);
INSERT INTO "mistakes" VALUES(5615920495127,1,50,0.213,'race','wastes_pips',1.79856745433178353307e+09,0,115);
INSERT INTO "mistakes" VALUES(111668943345265,1,50,0.2061,'contact','neglects_points',1.79856745433178353307e+09,0,63);
INSERT INTO "mistakes" VALUES(25843638668750,1,50,0.1925,'contact','misses_hits',1.79856745433178353307e+09,0,67);
INSERT INTO "mistakes" VALUES(156668849601241,1,50,0.1858,'contact','neglects_points',1.79856745433178353307e+09,0,47);
INSERT INTO "mistakes" VALUES(135384233866827,1,50,0.0579,'opening','leaves_shots',1.79856745433178353307e+09,0,5);
INSERT INTO "mistakes" VALUES(95253142583353,1,50,0.0548,'contact','buries_checkers',1.79856745433178353307e+09,0,87);
INSERT INTO "mistakes" VALUES(215071626088043,1,50,0.0521,'contact','neglects_points',1.79856745433178353307e+09,0,83);
INSERT INTO "mistakes" VALUES(150580940608272,1,50,0.0446,'contact','buries_checkers',1.79856745433178353307e+09,0,91);
INSERT INTO "mistakes" VALUES(117616793741460,1,50,0.0265,'race','misjudges_gammons',1.79856745433178353307e+09,0,107);
INSERT INTO "mistakes" VALUES(121339722411691,2,68,0.3609,'bear_off','wastes_pips',1.79856746248036217694e+09,0,0);
INSERT INTO "mistakes" VALUES(57960446565567,3,70,0.264,'bear_off','wastes_pips',1.79856746390251183509e+09,0,9);
INSERT INTO "mistakes" VALUES(148197987126264,3,70,0.1386,'bear_off','wastes_pips',1.79856746390251183509e+09,0,5);
INSERT INTO "mistakes" VALUES(16690552197177,3,70,0.117,'bear_off','wastes_pips',1.79856746390251183509e+09,0,1);
INSERT INTO "mistakes" VALUES(225210033643371,4,70,0.9451,'bear_off','wastes_pips',1798567464.31915,0,17);
INSERT INTO "mistakes" VALUES(58777666476600,4,70,0.729,'bear_off','wastes_pips',1798567464.31915,0,25);
INSERT INTO "mistakes" VALUES(52827186791044,4,70,0.3736,'bear_off','wastes_pips',1798567464.31915,0,13);
INSERT INTO "mistakes" VALUES(119486436648447,4,70,0.0601,'bear_off','wastes_pips',1798567464.31915,0,9);
INSERT INTO "mistakes" VALUES(26924871774860,4,70,0.059,'bear_off','wastes_pips',1798567464.31915,0,1);
INSERT INTO "mistakes" VALUES(204330291937970,4,70,0.0442,'bear_off','wastes_pips',1798567464.31915,0,5);
CREATE TABLE "news_items" (
	id INTEGER NOT NULL, 
	notice_id BIGINT NOT NULL, 
	happening TEXT NOT NULL, 
	first_id BIGINT, 
	second_id BIGINT, 
	numbers TEXT NOT NULL, 
	third_id BIGINT, 
	tournament_id BIGINT, 
	CONSTRAINT pk_news_items PRIMARY KEY (id), 
	CONSTRAINT fk_news_items_second_id FOREIGN KEY(second_id) REFERENCES people (id) ON DELETE SET NULL, 
	CONSTRAINT fk_news_items_notice_id FOREIGN KEY(notice_id) REFERENCES notices (id) ON DELETE CASCADE, 
	CONSTRAINT fk_news_items_first_id FOREIGN KEY(first_id) REFERENCES people (id) ON DELETE SET NULL, 
	CONSTRAINT fk_news_items_third_id FOREIGN KEY(third_id) REFERENCES people (id) ON DELETE SET NULL
);
INSERT INTO "news_items" VALUES(1,13,'started_by',60,NULL,'[]',NULL,270700191826157);
INSERT INTO "news_items" VALUES(2,13,'started',NULL,NULL,'[270700191826157]',NULL,270700191826157);
INSERT INTO "news_items" VALUES(3,13,'match_won',60,62,'[3, 0]',NULL,270700191826157);
INSERT INTO "news_items" VALUES(4,13,'match_won',63,61,'[3, 0]',NULL,270700191826157);
INSERT INTO "news_items" VALUES(5,19,'started_by',64,NULL,'[]',NULL,138603612101397);
INSERT INTO "news_items" VALUES(6,19,'started',NULL,NULL,'[138603612101397]',NULL,138603612101397);
INSERT INTO "news_items" VALUES(7,19,'match_won',67,66,'[3, 0]',NULL,138603612101397);
INSERT INTO "news_items" VALUES(8,19,'match_won',64,65,'[3, 0]',NULL,138603612101397);
INSERT INTO "news_items" VALUES(9,19,'round_begun',NULL,NULL,'[2]',NULL,138603612101397);
CREATE TABLE notices (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	platform TEXT NOT NULL, 
	chat TEXT NOT NULL, 
	event TEXT NOT NULL, 
	message TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	place TEXT NOT NULL, 
	replaced TEXT NOT NULL, 
	subject BIGINT NOT NULL, 
	person_id BIGINT, 
	wanted INTEGER NOT NULL, 
	owed_since DOUBLE, 
	created_at DOUBLE NOT NULL, 
	expires_at DOUBLE, 
	CONSTRAINT fk_notices_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "notices" VALUES(3,'telegram','5000000270','','3','5606e0b1c29534a39d0f4da0','seek','{"platform":"telegram","chat":"5000000270","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true}','',166849405077255,56,1,NULL,1.79856746099714016919e+09,NULL);
INSERT INTO "notices" VALUES(4,'telegram','-1005000000276','','3','b87c43f25e3f29d975d8c443','card','{"platform":"telegram","chat":"-1005000000276","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true}','',46520896011491,NULL,3,NULL,1.79856746101558423044e+09,NULL);
INSERT INTO "notices" VALUES(5,'telegram','5000000273','','2','f427ee57da29c847f373e9a8','player','{"platform":"telegram","chat":"5000000273","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true}','',46520896011491,57,1,NULL,1798567461.03682,NULL);
INSERT INTO "notices" VALUES(6,'telegram','5000000274','','2','423eda786d85e21caabadf1a','player','{"platform":"telegram","chat":"5000000274","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true}','',46520896011491,58,1,NULL,1.79856746107141447074e+09,NULL);
INSERT INTO "notices" VALUES(7,'telegram','5000000275','','2','85851b513199063f555835dc','player','{"platform":"telegram","chat":"5000000275","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true}','',46520896011491,59,1,NULL,1.79856746109756636614e+09,NULL);
INSERT INTO "notices" VALUES(8,'telegram','-1005000000284','','3','7f278a61b4633b68c16c9bee','card','{"platform":"telegram","chat":"-1005000000284","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true}','',270700191826157,NULL,10,NULL,1.7985674611237621308e+09,NULL);
INSERT INTO "notices" VALUES(9,'telegram','5000000280','','6','147d459d76979b3913d9e254','player','{"platform":"telegram","chat":"5000000280","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true}','',270700191826157,60,9,NULL,1.79856746113638472561e+09,NULL);
INSERT INTO "notices" VALUES(10,'telegram','5000000281','','5','356c6fdc49614e945163e857','player','{"platform":"telegram","chat":"5000000281","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true}','',270700191826157,61,6,NULL,1.79856746115816330906e+09,NULL);
INSERT INTO "notices" VALUES(11,'telegram','5000000282','','5','61d02d39e70cb8c8079b7638','player','{"platform":"telegram","chat":"5000000282","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true}','',270700191826157,62,6,NULL,1.79856746119571661948e+09,NULL);
INSERT INTO "notices" VALUES(12,'telegram','5000000283','','5','3967dff8a8fbe879a949e696','player','{"platform":"telegram","chat":"5000000283","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true}','',270700191826157,63,7,NULL,1.79856746122634148597e+09,NULL);
INSERT INTO "notices" VALUES(13,'telegram','-1005000000284','','7','22825dd887ac1c00a0c6785b','news','{"platform":"telegram","chat":"-1005000000284","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true}','',215034527718780,NULL,3,NULL,1.79856746125080156325e+09,1.79865386125161719321e+09);
INSERT INTO "notices" VALUES(14,'telegram','-1005000000299','','3','6b4878411d04b924a90c05bd','card','{"platform":"telegram","chat":"-1005000000299","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true}','',138603612101397,NULL,11,NULL,1.79856746168681502339e+09,NULL);
INSERT INTO "notices" VALUES(15,'telegram','5000000295','','5','3f5e14ecb5b79c30d247f18f','player','{"platform":"telegram","chat":"5000000295","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true}','',138603612101397,64,8,NULL,1.79856746170615482333e+09,NULL);
INSERT INTO "notices" VALUES(16,'telegram','5000000296','','5','07e581c776cdda4934bfb49b','player','{"platform":"telegram","chat":"5000000296","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true}','',138603612101397,65,7,NULL,1.7985674617372326851e+09,NULL);
INSERT INTO "notices" VALUES(17,'telegram','5000000297','','6','e89483707d3473657f89ac8d','player','{"platform":"telegram","chat":"5000000297","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true}','',138603612101397,66,7,NULL,1.79856746176039314268e+09,NULL);
INSERT INTO "notices" VALUES(18,'telegram','5000000298','','6','aa9d6fb5849b50eaf4ad9b80','player','{"platform":"telegram","chat":"5000000298","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true}','',138603612101397,67,8,NULL,1.79856746178361558913e+09,NULL);
INSERT INTO "notices" VALUES(19,'telegram','-1005000000299','','8','6d3acea7cce0ad1e42b36ad0','news','{"platform":"telegram","chat":"-1005000000299","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true}','',276765741206681,NULL,4,NULL,1.7985674618027684688e+09,1.7986538618035213948e+09);
INSERT INTO "notices" VALUES(20,'telegram','-1005000000312','','3','0ec850e034041860cecd309a','quiz','{"platform":"telegram","chat":"-1005000000312","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true}','',244881118504782,NULL,0,NULL,1.79856746238146591185e+09,NULL);
INSERT INTO "notices" VALUES(21,'telegram','5000000316','','7','80d6cecfe96379a474576c1b','batch','{"platform":"telegram","chat":"5000000316","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true}','',197633646292523,70,3,NULL,1.79856746378523588182e+09,1.80115946683024859432e+09);
CREATE TABLE page_links (
	person_id BIGINT NOT NULL, 
	series INTEGER NOT NULL, 
	CONSTRAINT pk_page_links PRIMARY KEY (person_id), 
	CONSTRAINT fk_page_links_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
CREATE TABLE page_visits (
	id BIGINT NOT NULL, 
	match_id BIGINT NOT NULL, 
	person_id BIGINT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	CONSTRAINT pk_page_visits PRIMARY KEY (id), 
	CONSTRAINT fk_page_visits_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT fk_page_visits_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
CREATE TABLE pairings (
	tournament_id BIGINT NOT NULL, 
	round INTEGER NOT NULL, 
	slot INTEGER NOT NULL, 
	first INTEGER, 
	second INTEGER, 
	deadline DOUBLE, 
	reminded BOOLEAN NOT NULL, 
	match_id BIGINT, 
	decision TEXT, 
	winner INTEGER, 
	first_points INTEGER NOT NULL, 
	second_points INTEGER NOT NULL, decided_at DOUBLE, first_waited DOUBLE DEFAULT '0' NOT NULL, second_waited DOUBLE DEFAULT '0' NOT NULL, asked_by INTEGER, asked_at DOUBLE, report TEXT, 
	CONSTRAINT pk_pairings PRIMARY KEY (tournament_id, round, slot), 
	CONSTRAINT fk_pairings_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "pairings" VALUES(270700191826157,1,0,1,3,1.79856806126330518724e+09,0,121954193349635,'played',1,3,0,1.79856746139317488666e+09,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES(270700191826157,1,1,4,2,1.79856806126330518724e+09,0,214172184724388,'played',4,3,0,1.79856746157027292255e+09,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES(270700191826157,2,0,1,4,1.79856806157027459148e+09,0,NULL,NULL,NULL,0,0,NULL,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES(138603612101397,1,0,4,3,1.79856806181487131118e+09,0,41847969320548,'played',4,3,0,1.7985674619595167637e+09,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES(138603612101397,1,1,1,2,1.79856806181487131118e+09,0,65838757688119,'played',1,3,0,1.798567462078097105e+09,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES(138603612101397,2,0,4,1,1.79856806210327863689e+09,0,NULL,NULL,NULL,0,0,NULL,0.0,0.0,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES(138603612101397,2,1,3,2,1.79856806210327863689e+09,0,NULL,NULL,NULL,0,0,NULL,0.0,0.0,NULL,NULL,NULL);
CREATE TABLE people (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	platform TEXT NOT NULL, 
	account TEXT NOT NULL, 
	name TEXT NOT NULL, 
	locale TEXT NOT NULL, 
	preferences TEXT NOT NULL, 
	rating DOUBLE, 
	experience INTEGER NOT NULL, banned BOOLEAN DEFAULT 0 NOT NULL, seen_day INTEGER, 
	CONSTRAINT uq_people_platform_account UNIQUE (platform, account)
);
INSERT INTO "people" VALUES(1,'telegram','5000000001','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 189236184514287, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(2,'telegram','5000000002','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 261250432549542, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(3,'telegram','5000000003','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 185491773362954, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(4,'telegram','5000000005','Ann','en','{"confirm": true, "cube": true, "keyboard": "classic", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 5406660071898, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(5,'telegram','5000000008','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 105930077041583, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(6,'telegram','5000000010','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 196210493424209, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(7,'telegram','5000000011','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 149457219921952, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(8,'telegram','5000000013','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 219237389105162, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(9,'telegram','5000000015','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 82632435014475, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(10,'telegram','5000000017','Bob','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": [], "keyboard_chosen": false, "learning": true, "lessons_read": [], "first_match": 82632435014475, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(11,'telegram','5000000019','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 180987169477970, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(12,'telegram','5000000021','Bob','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": [], "keyboard_chosen": false, "learning": true, "lessons_read": [], "first_match": 180987169477970, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(13,'telegram','5000000023','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 164905066135715, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(14,'telegram','5000000025','Bob','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": [], "keyboard_chosen": false, "learning": true, "lessons_read": [], "first_match": 164905066135715, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(15,'telegram','5000000028','Ann','en','{"confirm": true, "cube": true, "keyboard": "classic", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 200453389210050, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(16,'telegram','5000000030','Bob','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": [], "keyboard_chosen": false, "learning": true, "lessons_read": [], "first_match": 200453389210050, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(17,'telegram','5000000034','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 275932721110217, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(18,'telegram','5000000036','Bob','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": [], "keyboard_chosen": false, "learning": true, "lessons_read": [], "first_match": 275932721110217, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(19,'telegram','5000000039','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 114047628883631, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(20,'telegram','5000000041','Bob','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": [], "keyboard_chosen": false, "learning": true, "lessons_read": [], "first_match": 114047628883631, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(21,'telegram','5000000043','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 236182719528489, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(22,'telegram','5000000045','Bob','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": [], "keyboard_chosen": false, "learning": true, "lessons_read": [], "first_match": 236182719528489, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(23,'telegram','5000000048','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 108892333516905, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(24,'telegram','5000000050','Bob','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": [], "keyboard_chosen": false, "learning": true, "lessons_read": [], "first_match": 108892333516905, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(25,'telegram','5000000053','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 254693599066560, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(26,'telegram','5000000054','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 231256069952319, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(27,'telegram','5000000055','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 217448152635880, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(28,'telegram','5000000057','Ann','en','{"confirm": true, "cube": true, "keyboard": "classic", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 253938877620210, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(29,'telegram','5000000060','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 161490245473569, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(30,'telegram','5000000062','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 130888336638332, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(31,'telegram','5000000063','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 181924047308027, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(32,'telegram','5000000065','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 271417855973911, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(33,'telegram','5000000067','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 235017529943853, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(34,'telegram','5000000069','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 168199802719820, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(35,'telegram','5000000071','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 193956767142798, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(36,'telegram','5000000074','Ann','en','{"confirm": true, "cube": true, "keyboard": "classic", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 163522460763239, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(37,'telegram','5000000078','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 98090044926425, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(38,'telegram','5000000081','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 80800698902826, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(39,'telegram','5000000083','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 221680152314757, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(40,'telegram','5000000086','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 0, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(41,'telegram','5000000087','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 0, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(42,'telegram','5000000088','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 0, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(43,'telegram','5000000090','Ann','en','{"confirm": true, "cube": true, "keyboard": "classic", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 0, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(44,'telegram','5000000093','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 0, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(45,'telegram','5000000095','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 0, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(46,'telegram','5000000096','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 0, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(47,'telegram','5000000098','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 0, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(48,'telegram','5000000100','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 240211862402287, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(49,'telegram','5000000102','Bob','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": [], "keyboard_chosen": false, "learning": true, "lessons_read": [], "first_match": 240211862402287, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(50,'telegram','5000000106','Ann','en','{"confirm": true, "cube": true, "keyboard": "classic", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": [], "keyboard_chosen": false, "learning": true, "lessons_read": ["DOUBLES", "HIT", "NOTATION", "MOVING", "BLOCKED", "STAR", "WAS_HIT", "GAMMON", "CUBE", "DOUBLED", "TIMES"], "first_match": 223457611205721, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(51,'telegram','5000000263','Ann','en','{}',NULL,0,0,20816);
INSERT INTO "people" VALUES(52,'telegram','5000000266','Ann','en','{"confirm": true, "cube": true, "keyboard": "classic", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": [], "keyboard_chosen": false, "learning": true, "lessons_read": [], "first_match": 139967717849404, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(53,'telegram','5000000267','Ann','en','{"confirm": true, "cube": true, "keyboard": "classic", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": [], "keyboard_chosen": false, "learning": true, "lessons_read": [], "first_match": 278243140078199, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(54,'telegram','5000000268','Ann','en','{"confirm": true, "cube": true, "keyboard": "classic", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": [], "keyboard_chosen": false, "learning": true, "lessons_read": [], "first_match": 223990874829, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(55,'telegram','5000000269','Bob','en','{"confirm": true, "cube": true, "keyboard": "classic", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": [], "keyboard_chosen": false, "learning": true, "lessons_read": [], "first_match": 223990874829, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(56,'telegram','5000000270','Cat','en','{}',NULL,0,0,20816);
INSERT INTO "people" VALUES(57,'telegram','5000000273','Ann','en','{}',NULL,0,0,20816);
INSERT INTO "people" VALUES(58,'telegram','5000000274','Bob','en','{}',NULL,0,0,20816);
INSERT INTO "people" VALUES(59,'telegram','5000000275','Cat','en','{}',NULL,0,0,20816);
INSERT INTO "people" VALUES(60,'telegram','5000000280','Ann','en','{"confirm": true, "cube": true, "keyboard": "classic", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": [], "keyboard_chosen": false, "learning": true, "lessons_read": [], "first_match": 121954193349635, "course_level": "", "stages_passed": []}',1.51721658502723471435e+03,3,0,20816);
INSERT INTO "people" VALUES(61,'telegram','5000000281','Bob','en','{"confirm": true, "cube": true, "keyboard": "classic", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": [], "keyboard_chosen": false, "learning": true, "lessons_read": [], "first_match": 214172184724388, "course_level": "", "stages_passed": []}',1.48278341497276528564e+03,3,0,20816);
INSERT INTO "people" VALUES(62,'telegram','5000000282','Cat','en','{"confirm": true, "cube": true, "keyboard": "classic", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": [], "keyboard_chosen": false, "learning": true, "lessons_read": [], "first_match": 121954193349635, "course_level": "", "stages_passed": []}',1.48278341497276528564e+03,3,0,20816);
INSERT INTO "people" VALUES(63,'telegram','5000000283','Dan','en','{"confirm": true, "cube": true, "keyboard": "classic", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": [], "keyboard_chosen": false, "learning": true, "lessons_read": [], "first_match": 214172184724388, "course_level": "", "stages_passed": []}',1.51721658502723471435e+03,3,0,20816);
INSERT INTO "people" VALUES(64,'telegram','5000000295','Ann','en','{"confirm": true, "cube": true, "keyboard": "classic", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": [], "keyboard_chosen": false, "learning": true, "lessons_read": [], "first_match": 65838757688119, "course_level": "", "stages_passed": []}',1.51721658502723471435e+03,3,0,20816);
INSERT INTO "people" VALUES(65,'telegram','5000000296','Bob','en','{"confirm": true, "cube": true, "keyboard": "classic", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": [], "keyboard_chosen": false, "learning": true, "lessons_read": [], "first_match": 65838757688119, "course_level": "", "stages_passed": []}',1.48278341497276528564e+03,3,0,20816);
INSERT INTO "people" VALUES(66,'telegram','5000000297','Cat','en','{"confirm": true, "cube": true, "keyboard": "classic", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": [], "keyboard_chosen": false, "learning": true, "lessons_read": [], "first_match": 41847969320548, "course_level": "", "stages_passed": []}',1.48278341497276528564e+03,3,0,20816);
INSERT INTO "people" VALUES(67,'telegram','5000000298','Dan','en','{"confirm": true, "cube": true, "keyboard": "classic", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": [], "keyboard_chosen": false, "learning": true, "lessons_read": [], "first_match": 41847969320548, "course_level": "", "stages_passed": []}',1.51721658502723471435e+03,3,0,20816);
INSERT INTO "people" VALUES(68,'telegram','5000000310','Ann','en','{"confirm": true, "cube": true, "keyboard": "classic", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": [], "keyboard_chosen": false, "learning": true, "lessons_read": [], "first_match": 156358109667488, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(69,'telegram','5000000311','Bob','en','{}',NULL,0,0,20816);
INSERT INTO "people" VALUES(70,'telegram','5000000316','Ann','en','{"confirm": true, "cube": true, "keyboard": "classic", "level": "easy", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": [], "keyboard_chosen": false, "learning": true, "lessons_read": [], "first_match": 0, "course_level": "moving-1", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(71,'telegram','5000000319','Ann','en','{"confirm": true, "cube": true, "keyboard": "classic", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": [], "days_off": {"since": 1798567466.9908893, "until": 1798826666.9908893, "earlier_seconds": 0.0, "earlier_days": 0}, "keyboard_chosen": false, "learning": true, "lessons_read": [], "first_match": 161665656627760, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(72,'telegram','5000000320','Bob','en','{"confirm": true, "cube": true, "keyboard": "classic", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": [], "keyboard_chosen": false, "learning": true, "lessons_read": [], "first_match": 161665656627760, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
INSERT INTO "people" VALUES(73,'telegram','5000000322','Ann','en','{"confirm": true, "cube": true, "keyboard": "quick", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "chosen": ["keyboard"], "keyboard_chosen": true, "learning": true, "lessons_read": [], "first_match": 241646095272887, "course_level": "", "stages_passed": []}',NULL,0,0,20816);
CREATE TABLE "puzzles" (
	id BIGINT NOT NULL, 
	person_id BIGINT NOT NULL, 
	position TEXT NOT NULL, 
	problem TEXT NOT NULL, 
	stock_id BIGINT, 
	standing TEXT NOT NULL, 
	card TEXT NOT NULL, 
	due_at DOUBLE NOT NULL, 
	topic TEXT, 
	match_id BIGINT, 
	import_id BIGINT, 
	CONSTRAINT pk_puzzles PRIMARY KEY (id), 
	CONSTRAINT uq_puzzles_person_id_position UNIQUE (person_id, position), 
	CONSTRAINT fk_puzzles_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_puzzles_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE SET NULL, 
	CONSTRAINT fk_puzzles_import_id FOREIGN KEY(import_id) REFERENCES imports (id) ON DELETE CASCADE
);
INSERT INTO "puzzles" VALUES(219628442198109,50,'mzmDSQAzA3zARA:UYkOAAAAAAAE standard','{"game":{"position":[[0,2,0,2,0,2,0,0,0,0,0,0,0,5,0,0,0,0,0,0,2,0,1,0,0,1],[0,2,2,0,2,0,3,0,2,0,0,0,0,2,0,1,0,1,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_move","dice":[3,5],"cube":{"value":2,"owner":"white"},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"options":[],"depth":3,"played":"move 25/22 20/15","exact":false}',NULL,'suspect','',1.79856746074085974695e+09,'contact',223457611205721,NULL);
INSERT INTO "puzzles" VALUES(152508668474933,50,'4GviAyDgc/ALAA:cIkJAAAAAAAE standard','{"game":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,6,1,0,0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,5,1,2,0,1,0,0,5,0,0,0,0,0,0,0,0,0,0,1,0]],"on_roll":"white","phase":"to_move","dice":[3,2],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"options":[],"depth":3,"played":"move 6/4 4/1*","exact":false}',NULL,'suspect','',1.79856746073985981938e+09,'opening',223457611205721,NULL);
INSERT INTO "puzzles" VALUES(190277109951505,50,'m3MGQwAzA3xARg:UYkJAAAAAAAE standard','{"game":{"position":[[0,2,0,2,0,2,0,0,0,0,0,0,0,5,0,0,0,0,0,0,1,0,2,0,0,1],[0,2,2,0,3,0,3,0,2,0,0,0,0,2,0,0,0,1,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_move","dice":[2,3],"cube":{"value":2,"owner":"white"},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"options":[],"depth":3,"played":"move 25/22 13/11","exact":false}',NULL,'suspect','',1.79856746073885965346e+09,'contact',223457611205721,NULL);
INSERT INTO "puzzles" VALUES(116800677176919,50,'hrcjAwLBGfkEUA:UQkGAAAAAAAE standard','{"game":{"position":[[0,1,0,0,0,0,3,0,2,0,0,1,0,5,0,1,0,0,0,0,0,0,0,0,1,1],[0,0,2,0,0,0,4,2,3,0,0,1,0,2,0,0,0,0,0,0,1,0,0,0,0,0]],"on_roll":"white","phase":"to_move","dice":[1,4],"cube":{"value":2,"owner":"white"},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"options":[],"depth":3,"played":"move 25/21 21/20","exact":false}',NULL,'suspect','',1.79856746073785972589e+09,'opening',223457611205721,NULL);
INSERT INTO "puzzles" VALUES(268198226195658,50,'zboGAwLBGfkAYg:UYkWAAAAAAAE standard','{"game":{"position":[[0,1,0,0,0,0,3,0,2,0,0,1,0,5,0,0,0,0,0,0,0,0,1,0,0,2],[0,1,2,0,2,1,3,1,2,0,0,0,0,2,0,0,0,0,0,0,1,0,0,0,0,0]],"on_roll":"white","phase":"to_move","dice":[5,5],"cube":{"value":2,"owner":"white"},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"options":[],"depth":3,"played":"move 25/20* 25/20 8/3 6/1","exact":false}',NULL,'suspect','',1.79856746073685979845e+09,'contact',223457611205721,NULL);
INSERT INTO "puzzles" VALUES(221743271924238,50,'htvBAyDgOfIFBA:UQkPAAAAAAAE standard','{"game":{"position":[[0,0,0,0,0,0,4,0,3,0,0,1,0,5,1,0,0,0,0,0,0,1,0,0,0,0],[0,0,2,0,0,0,3,2,3,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,1,0]],"on_roll":"white","phase":"to_move","dice":[3,6],"cube":{"value":2,"owner":"white"},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"options":[],"depth":3,"played":"move 21/15 8/5","exact":false}',NULL,'suspect','',1.79856746073585963248e+09,'opening',223457611205721,NULL);
INSERT INTO "puzzles" VALUES(47313825604933,50,'BwAA8NsmIIAAAA:UYkJAAAAAAAE standard','{"game":{"position":[[0,6,2,2,2,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0],[12,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_move","dice":[2,3],"cube":{"value":2,"owner":"white"},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"options":[],"depth":3,"played":"move 4/1 4/2","exact":false}',NULL,'suspect','',1.798567460734859705e+09,'race',223457611205721,NULL);
INSERT INTO "puzzles" VALUES(19798311159492,68,'qAAAIBUAAAAAAA:cIkKAAAAAAAE standard','{"game":{"position":[[11,0,1,0,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[12,0,0,0,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_move","dice":[5,2],"cube":{"value":1,"owner":null},"cube_in_play":false,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"options":[{"choice":"move 5/0 2/0","cost":0.0},{"choice":"move 6/1 2/0","cost":0.1342},{"choice":"move 6/4 5/0","cost":0.1598},{"choice":"move 6/1 5/3","cost":0.1769},{"choice":"move 6/1 4/2","cost":0.3609}],"depth":3,"played":"move 6/1 4/2","exact":true}',NULL,'new','',1.79856746253842043883e+09,'bear_off',156358109667488,NULL);
INSERT INTO "puzzles" VALUES(279968932974928,70,'u7cNAADvtQIAAA:cAkGAAAAAAAE standard','{"game":{"position":[[2,4,4,1,2,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,2,3,4,2,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_move","dice":[4,1],"cube":{"value":1,"owner":null},"cube_in_play":false,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"options":[],"depth":3,"played":"move 5/1 4/3","exact":false}',NULL,'suspect','',1.79856746390251183509e+09,'bear_off',NULL,44533278308926);
INSERT INTO "puzzles" VALUES(259369540912345,70,'29sNAAC3bgcAAA:cAkSAAAAAAAE standard','{"game":{"position":[[1,3,2,1,3,2,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,2,2,4,2,3,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_move","dice":[4,4],"cube":{"value":1,"owner":null},"cube_in_play":false,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"options":[],"depth":3,"played":"move 6/2 6/2 5/1 4/0","exact":false}',NULL,'suspect','',1.79856746390151190761e+09,'bear_off',NULL,44533278308926);
INSERT INTO "puzzles" VALUES(115706095993426,70,'2+4OAADb7g4AAA:cIkKAAAAAAAE standard','{"game":{"position":[[0,2,2,2,3,3,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,2,2,2,3,3,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_move","dice":[5,2],"cube":{"value":1,"owner":null},"cube_in_play":false,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"options":[],"depth":3,"played":"move 5/0 3/1","exact":false}',NULL,'suspect','',1.7985674639005117416e+09,'bear_off',NULL,44533278308926);
INSERT INTO "puzzles" VALUES(221308088821679,70,'724AAOBuDQAAAA:cIkEAAAAAAAE standard','{"game":{"position":[[4,3,3,2,1,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[3,4,3,3,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_move","dice":[1,1],"cube":{"value":1,"owner":null},"cube_in_play":false,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"options":[],"depth":3,"played":"move 5/4 2/1 2/1 2/1","exact":false}',NULL,'suspect','',1798567464.31915,'bear_off',NULL,123975411817237);
INSERT INTO "puzzles" VALUES(203367100774470,70,'3wYAAPwsAAAAAA:cAkFAAAAAAAE standard','{"game":{"position":[[6,6,0,2,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[6,5,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_move","dice":[2,1],"cube":{"value":1,"owner":null},"cube_in_play":false,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"options":[],"depth":3,"played":"move 3/2 3/1","exact":false}',NULL,'suspect','',1798567464.31815,'bear_off',NULL,123975411817237);
INSERT INTO "puzzles" VALUES(232811138564093,70,'d7cBAEC3LQAAAA:cIkOAAAAAAAE standard','{"game":{"position":[[4,1,3,2,2,2,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[2,3,3,3,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_move","dice":[5,3],"cube":{"value":1,"owner":null},"cube_in_play":false,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"options":[],"depth":3,"played":"move 6/1 4/1","exact":false}',NULL,'suspect','',1.79856746431714987748e+09,'bear_off',NULL,123975411817237);
CREATE TABLE quiz_votes (
	quiz_id BIGINT NOT NULL, 
	person_id BIGINT NOT NULL, 
	choice INTEGER NOT NULL, 
	CONSTRAINT pk_quiz_votes PRIMARY KEY (quiz_id, person_id), 
	CONSTRAINT fk_quiz_votes_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_quiz_votes_quiz_id FOREIGN KEY(quiz_id) REFERENCES quizzes (id) ON DELETE CASCADE
);
INSERT INTO "quiz_votes" VALUES(244881118504782,69,0);
CREATE TABLE quizzes (
	id BIGINT NOT NULL, 
	community TEXT NOT NULL, 
	asker_id BIGINT, 
	stock_id BIGINT, 
	question TEXT NOT NULL, 
	revealed BOOLEAN NOT NULL, 
	due_at DOUBLE NOT NULL, 
	CONSTRAINT pk_quizzes PRIMARY KEY (id), 
	CONSTRAINT fk_quizzes_asker_id FOREIGN KEY(asker_id) REFERENCES people (id) ON DELETE SET NULL
);
INSERT INTO "quizzes" VALUES(244881118504782,'telegram:-1005000000312',68,NULL,'{"problem":{"game":{"position":[[10,0,0,0,0,2,2,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[10,0,0,0,0,2,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_move","dice":[5,2],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"options":[{"choice":"move 8/6 5/0","cost":0.0},{"choice":"move 8/3 6/4","cost":0.0331},{"choice":"move 8/3 5/3","cost":0.1019},{"choice":"move 6/1 5/3","cost":0.1549}],"depth":3,"played":"","exact":true},"offered":[{"choice":"move 8/3 5/3","cost":0.1019},{"choice":"move 6/1 5/3","cost":0.1549},{"choice":"move 8/6 5/0","cost":0.0},{"choice":"move 8/3 6/4","cost":0.0331}],"place":{"platform":"telegram","chat":"-1005000000312","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true},"daily":false,"theme":"classic","reasons":{"move 8/3 5/3":{"reasons":[{"kind":"bears_off","numbers":{"many":11,"few":10}},{"kind":"wins","numbers":{"good":0.54764,"bad":0.51749}}],"habit":"wastes_pips","better":"8/6 5/off","other":"8/3 5/3"},"move 6/1 5/3":{"reasons":[{"kind":"bears_off","numbers":{"many":11,"few":10}},{"kind":"wins","numbers":{"good":0.54764,"bad":0.50237}}],"habit":"wastes_pips","better":"8/6 5/off","other":"6/1 5/3"},"move 8/3 6/4":{"reasons":[{"kind":"bears_off","numbers":{"many":11,"few":10}},{"kind":"wins","numbers":{"good":0.54764,"bad":0.54032}}],"habit":"wastes_pips","better":"8/6 5/off","other":"8/3 6/4"}}}',0,1.79857106238054776196e+09);
CREATE TABLE rating_counts (
	whole INTEGER NOT NULL, 
	people INTEGER NOT NULL, 
	CONSTRAINT pk_rating_counts PRIMARY KEY (whole)
);
INSERT INTO "rating_counts" VALUES(1482,4);
INSERT INTO "rating_counts" VALUES(1517,4);
CREATE TABLE review_backlog (
	match_id BIGINT NOT NULL, 
	due_at DOUBLE NOT NULL, 
	CONSTRAINT pk_review_backlog PRIMARY KEY (match_id), 
	CONSTRAINT fk_review_backlog_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "review_backlog" VALUES(121954193349635,1.79856746139590740205e+09);
INSERT INTO "review_backlog" VALUES(214172184724388,1.79856746157330775262e+09);
INSERT INTO "review_backlog" VALUES(41847969320548,1.79856746196240186688e+09);
INSERT INTO "review_backlog" VALUES(65838757688119,1.79856746208083510393e+09);
CREATE TABLE reviews (
	id BIGINT NOT NULL, 
	match_id BIGINT, 
	number INTEGER, 
	sender_id BIGINT, 
	report TEXT NOT NULL, 
	sent_at DOUBLE, 
	CONSTRAINT pk_reviews PRIMARY KEY (id), 
	CONSTRAINT fk_reviews_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT fk_reviews_sender_id FOREIGN KEY(sender_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT uq_reviews_match_id_number UNIQUE (match_id, number)
);
INSERT INTO "reviews" VALUES(277900130691526,223457611205721,1,NULL,'{"games":[{"number":1,"start":{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"log":["white roll 6 5","white move 24/18 18/13","black roll 6 4","black move 24/20 20/14","white roll 4 6","white move 24/18 18/14","black roll 4 1","black move 14/10 8/7","white roll 3 2","white move 6/4 4/1*","black roll 4 1","black move 25/24* 6/2","white roll 6 6","white move","black roll 4 3","black move 10/7 6/2","white roll 2 4","white move 25/21 13/11","black double","white take","black roll 4 1","black move 13/9 9/8","white roll 3 6","white move 21/15 8/5","black roll 4 1","black move 24/20* 7/6","white roll 1 5","white move 25/24 6/1","black roll 2 6","black move 13/11* 13/7","white roll 1 4","white move 25/21 21/20","black roll 1 5","black move 11/10* 10/5*","white roll 4 2","white move 25/21","black roll 1 5","black move 6/1* 5/4*","white roll 3 5","white move 25/22 25/20","black roll 2 4","black move 8/4 7/5*","white roll 5 5","white move 25/20* 25/20 8/3 6/1","black roll 1 4","black move 25/21 2/1","white roll 3 3","white move 6/3 11/8 8/5* 8/5","black roll 2 6","black move 25/19* 19/17","white roll 1 4","white move","black roll 6 5","black move 21/15 7/2","white roll 3 5","white move 25/22 20/15","black roll 5 6","black move 15/10* 10/4","white roll 2 3","white move 25/22 13/11","black roll 3 1","black move 8/5* 6/5","white roll 3 1","white move 25/22 3/2","black roll 5 4","black move 13/9 9/4","white roll 5 3","white move 11/6 5/2","black roll 5 5","black move 13/8 6/1 6/1","white roll 2 1","white move 2/1 13/11","black roll 2 5","black move 17/15 15/10","white roll 4 3","white move 13/10 10/6","black roll 3 2","black move 10/8 8/5","white roll 2 2","white move 5/3 3/1 11/9 6/4","black roll 6 5","black move 8/2","white roll 4 1","white move 6/2 9/8","black roll 5 3","black move 8/5 5/0","white roll 6 5","white move 13/8 8/2","black roll 2 3","black move 5/2 2/0","white roll 4 6","white move 8/2 13/9","black roll 5 4","black move 5/1 5/0","white roll 4 5","white move 9/4 22/18","black roll 5 2","black move 4/2 4/0","white roll 1 5","white move 2/1 22/17","black roll 4 1","black move 4/0 1/0","white roll 5 5","white move 17/12 22/17 18/13 13/8","black roll 1 5","black move 4/0 1/0","white roll 1 5","white move 8/3 2/1","black roll 3 2","black move 2/0 2/0","white roll 4 6","white move 17/13 12/6","black roll 6 4","black move 2/0 2/0","white roll 2 3","white move 4/1 4/2","black roll 4 4","black move 1/0 1/0 1/0"],"review":{"white":{"error_rate":89.53333333333332,"decisions":27,"loss":4.8347999999999995,"luck":0.24690000000000023},"black":{"error_rate":27.852000000000004,"decisions":25,"loss":1.3926,"luck":-0.13029999999999986},"chart":[0.5313,0.5313,0.548,0.5514,0.5141,0.5133,0.6117,0.6166,0.6388,0.4815,0.4492,0.5091,0.3808,0.3808,0.3533,0.3533,0.3748,0.3748,0.3748,0.3748,0.4227,0.4227,0.4184,0.3299,0.3037,0.3426,0.3732,0.2692,0.2532,0.2895,0.2758,0.2435,0.2635,0.2635,0.1993,0.1993,0.2219,0.2249,0.1945,0.1945,0.2201,0.2288,0.4004,0.3141,0.3672,0.3835,0.4127,0.3652,0.3312,0.3557,0.2295,0.2295,0.228,0.2587,0.3807,0.2128,0.2349,0.2552,0.3327,0.2282,0.1576,0.1576,0.187,0.144,0.1508,0.1942,0.2178,0.1512,0.1952,0.1952,0.1854,0.1035,0.0932,0.0932,0.1049,0.1049,0.0982,0.0982,0.1126,0.048,0.0499,0.0499,0.035,0.025,0.0172,0.0172,0.0215,0.0131,0.0113,0.0113,0.0133,0.0076,0.0056,0.0056,0.0066,0.0066,0.0053,0.0053,0.0062,0.0057,0.0142,0.0142,0.0,0.0016,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"worst":[{"index":55,"side":"white","white_wins":0.2128,"luck":0.0,"is_decision":true,"loss":0.7117,"mistake":"play","better":"white move 25/22 13/8*","depth":3,"topic":"contact","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"hit","numbers":{"pips":8}},{"kind":"shots","numbers":{"few":4,"many":34}}],"habit":"misses_hits","better":"bar/22 13/8*","other":"bar/22 20/15"}},{"index":9,"side":"white","white_wins":0.4815,"luck":0.0,"is_decision":true,"loss":0.4929,"mistake":"play","better":"white move 14/11 13/11","depth":3,"topic":"opening","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"no_shots","numbers":{"few":0,"many":18}},{"kind":"wins","numbers":{"good":0.6305,"bad":0.48726}}],"habit":"hits_loose","better":"14/11 13/11","other":"6/1*"}},{"index":59,"side":"white","white_wins":0.2282,"luck":0.0,"is_decision":true,"loss":0.4395,"mistake":"play","better":"white move 25/22 22/20","depth":3,"topic":"contact","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"blot","numbers":{"point":11,"many":14}},{"kind":"saves_gammons","numbers":{"good":0.27233,"bad":0.47713}}],"habit":"leaves_shots","better":"bar/20","other":"bar/22 13/11"}},{"index":31,"side":"white","white_wins":0.2435,"luck":0.0,"is_decision":true,"loss":0.415,"mistake":"play","better":"white move 25/21 15/14*","depth":3,"topic":"opening","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"hit","numbers":{"pips":14}},{"kind":"wins","numbers":{"good":0.3398,"bad":0.23573}}],"habit":"misses_hits","better":"bar/21 15/14*","other":"bar/20"}},{"index":43,"side":"white","white_wins":0.3141,"luck":0.0,"is_decision":true,"loss":0.3889,"mistake":"play","better":"white move 25/20* 25/20 13/8 6/1","depth":3,"topic":"contact","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"keeps_point","numbers":{"point":8}},{"kind":"blots","numbers":{"few":2,"many":4}}],"habit":"neglects_points","better":"bar/20*(2) 13/8 6/1","other":"bar/20*(2) 8/3 6/1"}},{"index":29,"side":"black","white_wins":0.2895,"luck":0.0,"is_decision":true,"loss":0.2403,"mistake":"play","better":"black move 20/14* 13/11*","depth":3,"topic":"opening","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"more_hits","numbers":{"many":2,"few":1}},{"kind":"gammons","numbers":{"good":0.47383,"bad":0.36901}}],"habit":"misses_hits","better":"20/14* 13/11*","other":"13/11* 13/7"}},{"index":11,"side":"black","white_wins":0.5091,"luck":0.0,"is_decision":true,"loss":0.2155,"mistake":"play","better":"black move 25/24* 24/20","depth":3,"topic":"opening","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"outer_shots","numbers":{"few":9,"many":19}},{"kind":"buries","numbers":{"point":2,"few":0,"many":1}}],"habit":"leaves_shots","better":"bar/24*/20","other":"bar/24* 6/2"}},{"index":53,"side":"black","white_wins":0.2587,"luck":0.0,"is_decision":true,"loss":0.1896,"mistake":"play","better":"black move 8/3* 8/2","depth":3,"topic":"contact","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"more_hits","numbers":{"many":2,"few":1}},{"kind":"gammons","numbers":{"good":0.51184,"bad":0.40381}}],"habit":"misses_hits","better":"8/3* 8/2","other":"21/15 7/2"}},{"index":57,"side":"black","white_wins":0.2552,"luck":0.0,"is_decision":true,"loss":0.1243,"mistake":"play","better":"black move 17/11 15/10*","depth":3,"topic":"contact","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"aims","numbers":{"many":36,"few":25}},{"kind":"bold","numbers":{"point":11,"many":4,"wins":0.78024,"fewer":0.74741}}],"habit":"misses_hits","better":"17/11 15/10*","other":"15/10*/4"}},{"index":49,"side":"black","white_wins":0.3557,"luck":0.0,"is_decision":true,"loss":0.1073,"mistake":"play","better":"black move 25/19* 21/19","depth":3,"topic":"contact","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"makes_anchor","numbers":{"point":19}},{"kind":"blots","numbers":{"few":2,"many":4}}],"habit":"back_checkers","better":"bar/19* 21/19","other":"bar/19*/17"}}]},"notes":[{"index":0,"side":"white","white_wins":0.5313,"luck":0.0863,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":1,"side":"white","white_wins":0.5313,"luck":0.0,"is_decision":true,"loss":0.0,"mistake":null,"better":null,"depth":2,"topic":"opening","white_wins_match":null,"exact":false,"why":null},{"index":2,"side":"black","white_wins":0.548,"luck":-0.0683,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":3,"side":"black","white_wins":0.5514,"luck":0.0,"is_decision":true,"loss":0.0443,"mistake":"play","better":"black move 8/2 6/2","depth":3,"topic":"opening","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"blot","numbers":{"point":14,"many":11}},{"kind":"gammons","numbers":{"good":0.13046,"bad":0.09725}}],"habit":"leaves_shots","better":"8/2 6/2","other":"24/14"}},{"index":4,"side":"white","white_wins":0.5141,"luck":-0.1306,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":5,"side":"white","white_wins":0.5133,"luck":0.0,"is_decision":true,"loss":0.0579,"mistake":"play","better":"white move 8/2 6/2","depth":3,"topic":"opening","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"blot","numbers":{"point":14,"many":20}},{"kind":"wins_for_gammons","numbers":{"good":0.13513,"bad":0.0804,"wins":0.51666,"others":0.51817,"price":0.5}}],"habit":"leaves_shots","better":"8/2 6/2","other":"24/14"}},{"index":6,"side":"black","white_wins":0.6117,"luck":-0.3666,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":7,"side":"black","white_wins":0.6166,"luck":0.0,"is_decision":true,"loss":0.0362,"mistake":"play","better":"black move 14/10 6/5","depth":3,"topic":"opening","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"stacks","numbers":{"point":6,"few":4,"many":5}},{"kind":"slots","numbers":{"many":31,"few":8,"point":5}}],"habit":"buries_checkers","better":"14/10 6/5","other":"14/10 8/7"}},{"index":8,"side":"white","white_wins":0.6388,"luck":0.0156,"is_decision":true,"loss":0.0,"mistake":null,"better":null,"depth":2,"topic":"cube","white_wins_match":null,"exact":false,"why":null},{"index":9,"side":"white","white_wins":0.4815,"luck":0.0,"is_decision":true,"loss":0.4929,"mistake":"play","better":"white move 14/11 13/11","depth":3,"topic":"opening","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"no_shots","numbers":{"few":0,"many":18}},{"kind":"wins","numbers":{"good":0.6305,"bad":0.48726}}],"habit":"hits_loose","better":"14/11 13/11","other":"6/1*"}},{"index":10,"side":"black","white_wins":0.4492,"luck":0.1448,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":11,"side":"black","white_wins":0.5091,"luck":0.0,"is_decision":true,"loss":0.2155,"mistake":"play","better":"black move 25/24* 24/20","depth":3,"topic":"opening","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"outer_shots","numbers":{"few":9,"many":19}},{"kind":"buries","numbers":{"point":2,"few":0,"many":1}}],"habit":"leaves_shots","better":"bar/24*/20","other":"bar/24* 6/2"}},{"index":12,"side":"white","white_wins":0.3808,"luck":-0.5604,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":13,"side":"white","white_wins":0.3808,"luck":0.0,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":14,"side":"black","white_wins":0.3533,"luck":0.0231,"is_decision":true,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":"cube","white_wins_match":null,"exact":false,"why":null},{"index":15,"side":"black","white_wins":0.3533,"luck":0.0,"is_decision":true,"loss":0.0107,"mistake":"play","better":"black move 13/10 6/2","depth":3,"topic":"opening","white_wins_match":null,"exact":false,"why":null},{"index":16,"side":"white","white_wins":0.3748,"luck":0.0144,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":17,"side":"white","white_wins":0.3748,"luck":0.0,"is_decision":true,"loss":0.0,"mistake":null,"better":null,"depth":1,"topic":"opening","white_wins_match":null,"exact":false,"why":null},{"index":18,"side":"black","white_wins":0.3748,"luck":0.0,"is_decision":true,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":"cube","white_wins_match":null,"exact":false,"why":null},{"index":19,"side":"white","white_wins":0.3748,"luck":0.0,"is_decision":true,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":"cube","white_wins_match":null,"exact":false,"why":null},{"index":20,"side":"black","white_wins":0.4227,"luck":-0.2222,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":21,"side":"black","white_wins":0.4227,"luck":0.0,"is_decision":true,"loss":0.0,"mistake":null,"better":null,"depth":2,"topic":"opening","white_wins_match":null,"exact":false,"why":null},{"index":22,"side":"white","white_wins":0.4184,"luck":0.0032,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":23,"side":"white","white_wins":0.3299,"luck":0.0,"is_decision":true,"loss":0.3712,"mistake":"play","better":"white move 21/15 14/11","depth":3,"topic":"opening","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"shots","numbers":{"few":13,"many":28}},{"kind":"wins","numbers":{"good":0.41287,"bad":0.32609}}],"habit":"leaves_shots","better":"21/15 14/11","other":"21/15 8/5"}},{"index":24,"side":"black","white_wins":0.3037,"luck":0.0244,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":25,"side":"black","white_wins":0.3426,"luck":0.0,"is_decision":true,"loss":0.0943,"mistake":"play","better":"black move 24/20* 8/7","depth":3,"topic":"opening","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"keeps_point","numbers":{"point":7}},{"kind":"wins","numbers":{"good":0.68444,"bad":0.65139}}],"habit":"neglects_points","better":"24/20* 8/7","other":"24/20* 7/6"}},{"index":26,"side":"white","white_wins":0.3732,"luck":0.0158,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":27,"side":"white","white_wins":0.2692,"luck":0.0,"is_decision":true,"loss":0.3622,"mistake":"play","better":"white move 25/20 6/5*","depth":3,"topic":"opening","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"hit_tempo","numbers":{}},{"kind":"double_shots","numbers":{"few":11,"many":24}}],"habit":"misses_hits","better":"bar/20 6/5*","other":"bar/24 6/1"}},{"index":28,"side":"black","white_wins":0.2532,"luck":0.08,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":29,"side":"black","white_wins":0.2895,"luck":0.0,"is_decision":true,"loss":0.2403,"mistake":"play","better":"black move 20/14* 13/11*","depth":3,"topic":"opening","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"more_hits","numbers":{"many":2,"few":1}},{"kind":"gammons","numbers":{"good":0.47383,"bad":0.36901}}],"habit":"misses_hits","better":"20/14* 13/11*","other":"13/11* 13/7"}},{"index":30,"side":"white","white_wins":0.2758,"luck":0.0776,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":31,"side":"white","white_wins":0.2435,"luck":0.0,"is_decision":true,"loss":0.415,"mistake":"play","better":"white move 25/21 15/14*","depth":3,"topic":"opening","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"hit","numbers":{"pips":14}},{"kind":"wins","numbers":{"good":0.3398,"bad":0.23573}}],"habit":"misses_hits","better":"bar/21 15/14*","other":"bar/20"}},{"index":32,"side":"black","white_wins":0.2635,"luck":-0.1058,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":33,"side":"black","white_wins":0.2635,"luck":0.0,"is_decision":true,"loss":0.0,"mistake":null,"better":null,"depth":2,"topic":"opening","white_wins_match":null,"exact":false,"why":null},{"index":34,"side":"white","white_wins":0.1993,"luck":-0.3429,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":35,"side":"white","white_wins":0.1993,"luck":0.0,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":36,"side":"black","white_wins":0.2219,"luck":-0.1463,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":37,"side":"black","white_wins":0.2249,"luck":0.0,"is_decision":true,"loss":0.057,"mistake":"play","better":"black move 6/5 6/1*","depth":3,"topic":"opening","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"makes_point","numbers":{"point":5}},{"kind":"wins","numbers":{"good":0.78151,"bad":0.7613}}],"habit":"neglects_points","better":"6/5 6/1*","other":"6/1* 5/4*"}},{"index":38,"side":"white","white_wins":0.1945,"luck":-0.1617,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":39,"side":"white","white_wins":0.1945,"luck":0.0,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":40,"side":"black","white_wins":0.2201,"luck":-0.0865,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":41,"side":"black","white_wins":0.2288,"luck":0.0,"is_decision":true,"loss":0.0402,"mistake":"play","better":"black move 7/3* 3/1","depth":3,"topic":"contact","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"outer_shots","numbers":{"few":11,"many":20}},{"kind":"wins","numbers":{"good":0.7923,"bad":0.77494}}],"habit":"leaves_shots","better":"7/3*/1","other":"8/4 7/5*"}},{"index":42,"side":"white","white_wins":0.4004,"luck":0.936,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":43,"side":"white","white_wins":0.3141,"luck":0.0,"is_decision":true,"loss":0.3889,"mistake":"play","better":"white move 25/20* 25/20 13/8 6/1","depth":3,"topic":"contact","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"keeps_point","numbers":{"point":8}},{"kind":"blots","numbers":{"few":2,"many":4}}],"habit":"neglects_points","better":"bar/20*(2) 13/8 6/1","other":"bar/20*(2) 8/3 6/1"}},{"index":44,"side":"black","white_wins":0.3672,"luck":-0.245,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":45,"side":"black","white_wins":0.3835,"luck":0.0,"is_decision":true,"loss":0.1005,"mistake":"play","better":"black move 25/21 21/20","depth":3,"topic":"contact","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"makes_anchor","numbers":{"point":20}},{"kind":"wins","numbers":{"good":0.65372,"bad":0.61373}}],"habit":"back_checkers","better":"bar/20","other":"bar/21 2/1"}},{"index":46,"side":"white","white_wins":0.4127,"luck":0.1072,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":47,"side":"white","white_wins":0.3652,"luck":0.0,"is_decision":true,"loss":0.1858,"mistake":"play","better":"white move 13/10 11/8 8/5* 8/5","depth":3,"topic":"contact","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"keeps_point","numbers":{"point":6}},{"kind":"wins","numbers":{"good":0.42521,"bad":0.36209}}],"habit":"neglects_points","better":"13/10 11/5* 8/5","other":"11/5* 8/5 6/3"}},{"index":48,"side":"black","white_wins":0.3312,"luck":0.1627,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":49,"side":"black","white_wins":0.3557,"luck":0.0,"is_decision":true,"loss":0.1073,"mistake":"play","better":"black move 25/19* 21/19","depth":3,"topic":"contact","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"makes_anchor","numbers":{"point":19}},{"kind":"blots","numbers":{"few":2,"many":4}}],"habit":"back_checkers","better":"bar/19* 21/19","other":"bar/19*/17"}},{"index":50,"side":"white","white_wins":0.2295,"luck":-0.4883,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":51,"side":"white","white_wins":0.2295,"luck":0.0,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":52,"side":"black","white_wins":0.228,"luck":0.0856,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":53,"side":"black","white_wins":0.2587,"luck":0.0,"is_decision":true,"loss":0.1896,"mistake":"play","better":"black move 8/3* 8/2","depth":3,"topic":"contact","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"more_hits","numbers":{"many":2,"few":1}},{"kind":"gammons","numbers":{"good":0.51184,"bad":0.40381}}],"habit":"misses_hits","better":"8/3* 8/2","other":"21/15 7/2"}},{"index":54,"side":"white","white_wins":0.3807,"luck":0.5179,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":55,"side":"white","white_wins":0.2128,"luck":0.0,"is_decision":true,"loss":0.7117,"mistake":"play","better":"white move 25/22 13/8*","depth":3,"topic":"contact","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"hit","numbers":{"pips":8}},{"kind":"shots","numbers":{"few":4,"many":34}}],"habit":"misses_hits","better":"bar/22 13/8*","other":"bar/22 20/15"}},{"index":56,"side":"black","white_wins":0.2349,"luck":0.0119,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":57,"side":"black","white_wins":0.2552,"luck":0.0,"is_decision":true,"loss":0.1243,"mistake":"play","better":"black move 17/11 15/10*","depth":3,"topic":"contact","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"aims","numbers":{"many":36,"few":25}},{"kind":"bold","numbers":{"point":11,"many":4,"wins":0.78024,"fewer":0.74741}}],"habit":"misses_hits","better":"17/11 15/10*","other":"15/10*/4"}},{"index":58,"side":"white","white_wins":0.3327,"luck":0.4118,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":59,"side":"white","white_wins":0.2282,"luck":0.0,"is_decision":true,"loss":0.4395,"mistake":"play","better":"white move 25/22 22/20","depth":3,"topic":"contact","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"blot","numbers":{"point":11,"many":14}},{"kind":"saves_gammons","numbers":{"good":0.27233,"bad":0.47713}}],"habit":"leaves_shots","better":"bar/20","other":"bar/22 13/11"}},{"index":60,"side":"black","white_wins":0.1576,"luck":0.4217,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":61,"side":"black","white_wins":0.1576,"luck":0.0,"is_decision":true,"loss":0.0,"mistake":null,"better":null,"depth":2,"topic":"contact","white_wins_match":null,"exact":false,"why":null},{"index":62,"side":"white","white_wins":0.187,"luck":0.2344,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":63,"side":"white","white_wins":0.144,"luck":0.0,"is_decision":true,"loss":0.2061,"mistake":"play","better":"white move 25/22 11/10","depth":3,"topic":"contact","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"keeps_point","numbers":{"point":3}},{"kind":"buries","numbers":{"point":2,"few":2,"many":3}}],"habit":"neglects_points","better":"bar/22 11/10","other":"bar/22 3/2"}},{"index":64,"side":"black","white_wins":0.1508,"luck":-0.1288,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":65,"side":"black","white_wins":0.1942,"luck":0.0,"is_decision":true,"loss":0.0894,"mistake":"play","better":"black move 13/9 13/8","depth":3,"topic":"contact","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"makes_point","numbers":{"point":8}},{"kind":"bold_home_blot","numbers":{"point":9,"many":13}}],"habit":"too_safe","better":"13/9 13/8","other":"13/4"}},{"index":66,"side":"white","white_wins":0.2178,"luck":0.019,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":67,"side":"white","white_wins":0.1512,"luck":0.0,"is_decision":true,"loss":0.1925,"mistake":"play","better":"white move 11/8* 8/3","depth":3,"topic":"contact","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"hit","numbers":{"pips":8}},{"kind":"keeps_point","numbers":{"point":5}}],"habit":"misses_hits","better":"11/8*/3","other":"11/6 5/2"}},{"index":68,"side":"black","white_wins":0.1952,"luck":-0.1625,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":69,"side":"black","white_wins":0.1952,"luck":0.0,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":70,"side":"white","white_wins":0.1854,"luck":-0.1125,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":71,"side":"white","white_wins":0.1035,"luck":0.0,"is_decision":true,"loss":0.3065,"mistake":"play","better":"white move 6/4 5/4","depth":3,"topic":"contact","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"makes_point","numbers":{"point":4}},{"kind":"blot","numbers":{"point":11,"many":14}}],"habit":"neglects_points","better":"6/4 5/4","other":"13/11 2/1"}},{"index":72,"side":"black","white_wins":0.0932,"luck":-0.0784,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":73,"side":"black","white_wins":0.0932,"luck":0.0,"is_decision":true,"loss":0.0,"mistake":null,"better":null,"depth":2,"topic":"contact","white_wins_match":null,"exact":false,"why":null},{"index":74,"side":"white","white_wins":0.1049,"luck":-0.0426,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":75,"side":"white","white_wins":0.1049,"luck":0.0,"is_decision":true,"loss":0.0,"mistake":null,"better":null,"depth":2,"topic":"contact","white_wins_match":null,"exact":false,"why":null},{"index":76,"side":"black","white_wins":0.0982,"luck":-0.047,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":77,"side":"black","white_wins":0.0982,"luck":0.0,"is_decision":true,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":"contact","white_wins_match":null,"exact":false,"why":null},{"index":78,"side":"white","white_wins":0.1126,"luck":-0.0165,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":79,"side":"white","white_wins":0.048,"luck":0.0,"is_decision":true,"loss":0.2775,"mistake":"play","better":"white move 13/11 13/11 11/9 5/3","depth":3,"topic":"contact","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"keeps_point","numbers":{"point":6}},{"kind":"saves_gammons","numbers":{"good":0.61968,"bad":0.74534}}],"habit":"neglects_points","better":"13/11 13/9 5/3","other":"11/9 6/4 5/1"}},{"index":80,"side":"black","white_wins":0.0499,"luck":-0.0484,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":81,"side":"black","white_wins":0.0499,"luck":0.0,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":82,"side":"white","white_wins":0.035,"luck":-0.0785,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":83,"side":"white","white_wins":0.025,"luck":0.0,"is_decision":true,"loss":0.0521,"mistake":"play","better":"white move 13/9 3/2","depth":3,"topic":"contact","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"builds","numbers":{"many":7,"few":0,"point":6}},{"kind":"saves_gammons","numbers":{"good":0.79471,"bad":0.83181}}],"habit":"neglects_points","better":"13/9 3/2","other":"9/8 6/2"}},{"index":84,"side":"black","white_wins":0.0172,"luck":0.0121,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":85,"side":"black","white_wins":0.0172,"luck":0.0,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":86,"side":"white","white_wins":0.0215,"luck":0.0027,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":87,"side":"white","white_wins":0.0131,"luck":0.0,"is_decision":true,"loss":0.0548,"mistake":"play","better":"white move 22/16 13/8","depth":3,"topic":"contact","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"buries","numbers":{"point":2,"few":6,"many":7}},{"kind":"saves_gammons","numbers":{"good":0.83057,"bad":0.85756}}],"habit":"buries_checkers","better":"22/16 13/8","other":"13/2"}},{"index":88,"side":"black","white_wins":0.0113,"luck":-0.0092,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":89,"side":"black","white_wins":0.0113,"luck":0.0,"is_decision":true,"loss":0.0,"mistake":null,"better":null,"depth":2,"topic":"bear_off","white_wins_match":null,"exact":false,"why":null},{"index":90,"side":"white","white_wins":0.0133,"luck":0.0,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":91,"side":"white","white_wins":0.0076,"luck":0.0,"is_decision":true,"loss":0.0446,"mistake":"play","better":"white move 22/18 22/16","depth":3,"topic":"contact","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"buries","numbers":{"point":2,"few":7,"many":8}},{"kind":"saves_gammons","numbers":{"good":0.83864,"bad":0.86585}}],"habit":"buries_checkers","better":"22/18 22/16","other":"13/9 8/2"}},{"index":92,"side":"black","white_wins":0.0056,"luck":0.023,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":93,"side":"black","white_wins":0.0056,"luck":0.0,"is_decision":true,"loss":0.0,"mistake":null,"better":null,"depth":2,"topic":"bear_off","white_wins_match":null,"exact":false,"why":null},{"index":94,"side":"white","white_wins":0.0066,"luck":-0.0056,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":95,"side":"white","white_wins":0.0066,"luck":0.0,"is_decision":true,"loss":0.0043,"mistake":"play","better":"white move 22/18 22/17","depth":3,"topic":"contact","white_wins_match":null,"exact":false,"why":null},{"index":96,"side":"black","white_wins":0.0053,"luck":-0.014,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":97,"side":"black","white_wins":0.0053,"luck":0.0,"is_decision":true,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":"bear_off","white_wins_match":null,"exact":false,"why":null},{"index":98,"side":"white","white_wins":0.0062,"luck":-0.0278,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":99,"side":"white","white_wins":0.0057,"luck":0.0,"is_decision":true,"loss":0.0055,"mistake":"play","better":"white move 22/17 17/16","depth":3,"topic":"contact","white_wins_match":null,"exact":false,"why":null},{"index":100,"side":"black","white_wins":0.0142,"luck":-0.1447,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":101,"side":"black","white_wins":0.0142,"luck":0.0,"is_decision":true,"loss":0.0,"mistake":null,"better":null,"depth":2,"topic":"bear_off","white_wins_match":null,"exact":false,"why":null},{"index":102,"side":"white","white_wins":0.0,"luck":-0.1217,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":103,"side":"white","white_wins":0.0016,"luck":0.0,"is_decision":true,"loss":0.0074,"mistake":"play","better":"white move 22/17 22/17 17/12 17/12","depth":3,"topic":"contact","white_wins_match":null,"exact":false,"why":null},{"index":104,"side":"black","white_wins":0.0,"luck":-0.0119,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":105,"side":"black","white_wins":0.0,"luck":0.0,"is_decision":true,"loss":0.043,"mistake":"play","better":"black move 4/3* 3/0","depth":3,"topic":"bear_off","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"hit_tempo","numbers":{}},{"kind":"gammons","numbers":{"good":0.90534,"bad":0.86502}}],"habit":"misses_hits","better":"4/3*/off","other":"4/off 1/off"}},{"index":106,"side":"white","white_wins":0.0,"luck":-0.0641,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":107,"side":"white","white_wins":0.0,"luck":0.0,"is_decision":true,"loss":0.0265,"mistake":"play","better":"white move 22/21 21/16","depth":3,"topic":"race","white_wins_match":null,"exact":false,"why":{"reasons":[{"kind":"wastes","numbers":{"few":29,"many":33}},{"kind":"saves_gammons","numbers":{"good":0.93012,"bad":0.95532}}],"habit":"misjudges_gammons","better":"22/16","other":"8/3 2/1"}},{"index":108,"side":"black","white_wins":0.0,"luck":-0.0053,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":109,"side":"black","white_wins":0.0,"luck":0.0,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":110,"side":"white","white_wins":0.0,"luck":-0.0064,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":111,"side":"white","white_wins":0.0,"luck":0.0,"is_decision":true,"loss":0.0189,"mistake":"play","better":"white move 22/18 17/11","depth":3,"topic":"race","white_wins_match":null,"exact":false,"why":null},{"index":112,"side":"black","white_wins":0.0,"luck":-0.0106,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":113,"side":"black","white_wins":0.0,"luck":0.0,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":114,"side":"white","white_wins":0.0,"luck":-0.0354,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":115,"side":"white","white_wins":0.0,"luck":0.0,"is_decision":true,"loss":0.213,"mistake":"play","better":"white move 22/20 20/17","depth":3,"topic":"race","white_wins_match":null,"exact":true,"why":{"reasons":[{"kind":"wastes","numbers":{"few":18,"many":23}},{"kind":"saves_backgammons","numbers":{"good":0.0,"bad":0.21296}}],"habit":"wastes_pips","better":"22/17","other":"4/2 4/1"}},{"index":116,"side":"black","white_wins":0.0,"luck":0.7819,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":117,"side":"black","white_wins":0.0,"luck":0.0,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null}]}],"match_id":223457611205721,"white":"","black":"","day":"","partial":false}',NULL);
INSERT INTO "reviews" VALUES(246038487680123,156358109667488,2,NULL,'{"games":[{"number":2,"start":{"position":[[11,0,1,0,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[12,0,0,0,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_move","dice":[5,2],"cube":{"value":1,"owner":null},"cube_in_play":false,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"log":["white move 6/1 4/2","black roll 6 4","black move 6/0 4/0","white resign 1"],"review":{"white":{"error_rate":180.45,"decisions":1,"loss":0.3609,"luck":0.0},"black":{"error_rate":0.0,"decisions":1,"loss":0.0,"luck":0.4848},"chart":[0.387,0.1446,0.1446,0.0],"worst":[{"index":0,"side":"white","white_wins":0.387,"luck":0.0,"is_decision":true,"loss":0.3609,"mistake":"play","better":"white move 5/0 2/0","depth":3,"topic":"bear_off","white_wins_match":null,"exact":true,"why":{"reasons":[{"kind":"bears_off","numbers":{"many":13,"few":11}},{"kind":"wins","numbers":{"good":0.56747,"bad":0.38701}}],"habit":"wastes_pips","better":"5/off 2/off","other":"6/1 4/2"}}]},"notes":[{"index":0,"side":"white","white_wins":0.387,"luck":0.0,"is_decision":true,"loss":0.3609,"mistake":"play","better":"white move 5/0 2/0","depth":3,"topic":"bear_off","white_wins_match":null,"exact":true,"why":{"reasons":[{"kind":"bears_off","numbers":{"many":13,"few":11}},{"kind":"wins","numbers":{"good":0.56747,"bad":0.38701}}],"habit":"wastes_pips","better":"5/off 2/off","other":"6/1 4/2"}},{"index":1,"side":"black","white_wins":0.1446,"luck":0.4848,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null},{"index":2,"side":"black","white_wins":0.1446,"luck":0.0,"is_decision":true,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":"bear_off","white_wins_match":null,"exact":true,"why":null},{"index":3,"side":"white","white_wins":0.0,"luck":0.0,"is_decision":false,"loss":0.0,"mistake":null,"better":null,"depth":3,"topic":null,"white_wins_match":null,"exact":false,"why":null}]}],"match_id":156358109667488,"white":"","black":"","day":"","partial":false}',NULL);
CREATE TABLE secrets (
	name TEXT NOT NULL, 
	value BLOB NOT NULL, 
	CONSTRAINT pk_secrets PRIMARY KEY (name)
);
INSERT INTO "secrets" VALUES('daily',X'1959A8F50B19C20AB804130C7ABEEBDD89FD8EA204B55D5291ECC42C1669F24B');
INSERT INTO "secrets" VALUES('lobby',X'45E2FA9D370BD02BEB78D68421BDCAD802B528BD94D67EC9213BDE5B26162F91');
CREATE TABLE "seeks" (
	person_id BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	trace BLOB NOT NULL, 
	details TEXT NOT NULL, 
	wake_at DOUBLE NOT NULL, 
	CONSTRAINT pk_seeks PRIMARY KEY (person_id), 
	CONSTRAINT fk_seeks_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "seeks" VALUES(56,'waiting',X'62BF113CF31531817F4E9B3E084DA9322BFA549B83F2410CAD2200D5A0FFC1E6','{"id":166849405077255,"terms":{"place":{"platform":"telegram","chat":"5000000270","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true},"length":1,"cube":true,"tempo":"slow","invitation":false,"account":"","username":"","name":"","variant":"standard","by_admin":false},"opens_at":1798567460.9945424,"expires_at":1798826660.9945424,"named_by_handle":false,"who":"62bf113cf31531817f4e9b3e084da9322bfa549b83f2410cad2200d5a0ffc1e6","state":"waiting","wake_at":1798567490.9945424,"partner_id":0,"partner_who":"","asked_at":0.0,"match_id":0,"let_down":false,"let_down_by":[],"asked_in":null,"reached":true}',1.79856749099454236032e+09);
CREATE TABLE stock_problems (
	id INTEGER NOT NULL, 
	purpose TEXT NOT NULL, 
	problem TEXT NOT NULL, 
	CONSTRAINT pk_stock_problems PRIMARY KEY (id)
);
INSERT INTO "stock_problems" VALUES(1,'puzzle','{"game":{"position":[[0,0,2,4,0,0,5,2,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[0,0,3,0,2,2,4,0,1,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,1,0]],"on_roll":"white","phase":"to_move","dice":[1,3],"cube":{"value":4,"owner":"black"},"cube_in_play":true,"score":{"length":0,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}},"options":[{"choice":"move 6/5 5/2","cost":0.0},{"choice":"move 10/9 10/7","cost":0.1488},{"choice":"move 10/7 3/2","cost":0.2625},{"choice":"move 10/9 9/6","cost":0.3033}],"depth":3,"played":"move 10/9 10/7","exact":false}');
CREATE TABLE studied_games (
	id INTEGER NOT NULL, 
	person_id BIGINT NOT NULL, 
	match_id BIGINT, 
	import_id BIGINT, 
	number INTEGER NOT NULL, 
	digest BLOB, 
	played_at DOUBLE NOT NULL, 
	decisions INTEGER NOT NULL, 
	loss DOUBLE NOT NULL, 
	opening_decisions INTEGER NOT NULL, 
	contact_decisions INTEGER NOT NULL, 
	race_decisions INTEGER NOT NULL, 
	bear_off_decisions INTEGER NOT NULL, 
	cube_decisions INTEGER NOT NULL, 
	opening_loss DOUBLE NOT NULL, 
	contact_loss DOUBLE NOT NULL, 
	race_loss DOUBLE NOT NULL, 
	bear_off_loss DOUBLE NOT NULL, 
	cube_loss DOUBLE NOT NULL, 
	CONSTRAINT pk_studied_games PRIMARY KEY (id), 
	CONSTRAINT uq_studied_games_person_id_digest UNIQUE (person_id, digest), 
	CONSTRAINT fk_studied_games_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_studied_games_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT fk_studied_games_import_id FOREIGN KEY(import_id) REFERENCES imports (id) ON DELETE CASCADE
);
INSERT INTO "studied_games" VALUES(1,50,223457611205721,NULL,1,X'E3ADC97E7BE0CD5A997EA6632C855879',1.79856745433178353307e+09,27,4.83479999999999954241e+00,7,15,3,0,2,1.6992,2.8772,2.58399999999999963051e-01,0.0,0.0);
INSERT INTO "studied_games" VALUES(2,68,156358109667488,NULL,2,NULL,1.79856746248036217694e+09,1,0.3609,0,0,0,1,0,0.0,0.0,0.0,0.3609,0.0);
INSERT INTO "studied_games" VALUES(3,70,NULL,44533278308926,1,X'D32F3F73B48A1AE3446134DF32B2BE3C',1.79856746390251183509e+09,5,5.19600000000000061817e-01,0,0,0,5,0,0.0,0.0,0.0,5.19600000000000061817e-01,0.0);
INSERT INTO "studied_games" VALUES(4,70,NULL,123975411817237,1,X'C5FE14221A94E12F373FF350AF43377F',1798567464.31915,7,2.211,0,0,0,7,0,0.0,0.0,0.0,2.211,0.0);
CREATE TABLE tournaments (
	id BIGINT NOT NULL, 
	platform TEXT NOT NULL, 
	chat TEXT NOT NULL, 
	organiser_id BIGINT, 
	champion_id BIGINT, 
	state TEXT NOT NULL, 
	wake_at DOUBLE, 
	ended_at DOUBLE, community TEXT, version INTEGER DEFAULT '0' NOT NULL, season INTEGER, code TEXT, 
	CONSTRAINT pk_tournaments PRIMARY KEY (id), 
	CONSTRAINT fk_tournaments_champion_id FOREIGN KEY(champion_id) REFERENCES people (id) ON DELETE SET NULL, 
	CONSTRAINT fk_tournaments_organiser_id FOREIGN KEY(organiser_id) REFERENCES people (id) ON DELETE SET NULL
);
INSERT INTO "tournaments" VALUES(46520896011491,'telegram','-1005000000276',57,NULL,'{"place":{"platform":"telegram","chat":"-1005000000276","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true},"format":"league","length":3,"tempo":"live","variant":"standard","seed":"7f0762f687c21c6af0bb6dadbb2942639838b35613a2fc17e28df129db8a9ce9","opened_at":1798567461.0128477,"status":"sign_up","starts_at":null,"deadline":null,"reminded":false,"extensions":0,"champion":null,"edition":1,"homeless":false,"name":"","rounds":0,"final_length":0,"consolation":false,"ready_seconds":0,"closes_at":null,"repeat":0,"repeats_from":null,"due_at":null,"misses":0,"next_id":null}',1.79917226101284766191e+09,NULL,'telegram:-1005000000276',3,NULL,NULL);
INSERT INTO "tournaments" VALUES(270700191826157,'telegram','-1005000000284',60,NULL,'{"place":{"platform":"telegram","chat":"-1005000000284","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true},"format":"knockout","length":3,"tempo":"live","variant":"standard","seed":"5a5cc2ee442e6eec724c969b77b7b64508525165690371ccf0a8b482577fe23e","opened_at":1798567461.121208,"status":"running","starts_at":null,"deadline":null,"reminded":false,"extensions":0,"champion":null,"edition":2,"homeless":false,"name":"","rounds":0,"final_length":0,"consolation":false,"ready_seconds":0,"closes_at":null,"repeat":0,"repeats_from":1798567461.249499,"due_at":null,"misses":0,"next_id":null}',1.79856776157027339934e+09,NULL,'telegram:-1005000000284',13,NULL,NULL);
INSERT INTO "tournaments" VALUES(138603612101397,'telegram','-1005000000299',64,NULL,'{"place":{"platform":"telegram","chat":"-1005000000299","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true},"format":"swiss","length":3,"tempo":"live","variant":"standard","seed":"cabd0e68f96c923ed0422c3169152e32544ad3c306ae5a738f72640edbdaa9f3","opened_at":1798567461.6846585,"status":"running","starts_at":null,"deadline":null,"reminded":false,"extensions":0,"champion":null,"edition":2,"homeless":false,"name":"","rounds":0,"final_length":0,"consolation":false,"ready_seconds":0,"closes_at":null,"repeat":0,"repeats_from":1798567461.802088,"due_at":null,"misses":0,"next_id":null}',1.79856776210327696805e+09,NULL,'telegram:-1005000000299',15,NULL,NULL);
CREATE TABLE updates (
	id INTEGER NOT NULL, 
	content TEXT NOT NULL, 
	taken_at DOUBLE NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	CONSTRAINT pk_updates PRIMARY KEY (id)
);
CREATE TABLE uptime (
	platform TEXT NOT NULL, 
	beat_at DOUBLE NOT NULL, 
	downtime DOUBLE NOT NULL, 
	CONSTRAINT pk_uptime PRIMARY KEY (platform)
);
INSERT INTO "uptime" VALUES('telegram',1.79856744795998287197e+09,0.0);
CREATE TABLE "views" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	match_id BIGINT NOT NULL, 
	platform TEXT NOT NULL, 
	chat TEXT NOT NULL, 
	private BOOLEAN NOT NULL, 
	thread TEXT NOT NULL, 
	server TEXT NOT NULL, 
	side TEXT, 
	only_for TEXT NOT NULL, 
	event TEXT NOT NULL, 
	message TEXT NOT NULL, 
	retired TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	wanted INTEGER NOT NULL, 
	turn_shown INTEGER NOT NULL, 
	dormant BOOLEAN NOT NULL, 
	owed_since DOUBLE, 
	can_post BOOLEAN DEFAULT 1 NOT NULL, 
	takes_uploads BOOLEAN DEFAULT 1 NOT NULL, 
	watcher_id BIGINT, finished BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT fk_views_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT fk_views_watcher_id FOREIGN KEY(watcher_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "views" VALUES(1,189236184514287,'telegram','5000000001',1,'','','white','','','5','','077fe6e9b742d9cedde6c774',1,2,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(2,261250432549542,'telegram','5000000002',1,'','','white','','','5','','64046ff64ee87a2cd319e24e',1,2,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(3,185491773362954,'telegram','5000000003',1,'','','white','','','5','','71df2b26dafd9bd16bc3f253',3,3,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(4,5406660071898,'telegram','5000000005',1,'','','white','','','5','','d66eb1963694d16aa3931a34',3,2,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(5,105930077041583,'telegram','5000000008',1,'','','white','','','5','','68d817a4b1056b9618bafbe3',2,2,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(6,196210493424209,'telegram','5000000010',1,'','','white','','','5','','f0c3e34b6a3bf44c6fbf9d13',2,3,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(7,149457219921952,'telegram','5000000011',1,'','','white','','','5','','8b69463044e1312b469f1052',3,5,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(8,219237389105162,'telegram','5000000013',1,'','','white','','','5','','23f26faba743cb3079f6b607',2,4,0,NULL,1,1,NULL,1);
INSERT INTO "views" VALUES(9,82632435014475,'telegram','-1005000000016',0,'','',NULL,'','','3','','fa5f0e73dbaed1ecead57042',1,2,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(10,180987169477970,'telegram','-1005000000020',0,'','',NULL,'','','3','','e18ccb031cd867942e43e89f',1,2,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(11,164905066135715,'telegram','-1005000000024',0,'','',NULL,'','','3','','6a74637b056c42f3e6fbd973',2,2,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(12,200453389210050,'telegram','-1005000000029',0,'','',NULL,'','','3','','52925c60f2882afea52d98c5',3,2,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(13,275932721110217,'telegram','-1005000000035',0,'','',NULL,'','','3','','41ddd8d474edeeb2e5677998',2,2,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(14,114047628883631,'telegram','-1005000000040',0,'','',NULL,'','','3','','9fc3fd808b4cab193de0c73e',1,2,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(15,236182719528489,'telegram','-1005000000044',0,'','',NULL,'','','3','','ed099badcac515c3e6c9d4fa',2,4,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(16,108892333516905,'telegram','-1005000000049',0,'','',NULL,'','','3','','8498e7d517d230a24baaed14',2,4,0,NULL,1,1,NULL,1);
INSERT INTO "views" VALUES(17,254693599066560,'telegram','5000000053',1,'','',NULL,'','','5','','944f88f9e8da0f48aff6cca5',1,2,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(18,231256069952319,'telegram','5000000054',1,'','',NULL,'','','5','','67605d2ea665f13330ef8914',1,2,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(19,217448152635880,'telegram','5000000055',1,'','',NULL,'','','5','','0a7841d899ef331c191e5d46',2,2,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(20,253938877620210,'telegram','5000000057',1,'','',NULL,'','','5','','108c648c9e16b897e2fb599e',3,2,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(21,161490245473569,'telegram','5000000060',1,'','',NULL,'','','5','','d98076385a046224863f61ad',2,2,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(22,130888336638332,'telegram','5000000062',1,'','',NULL,'','','5','','923b9ee64730804c46998333',1,2,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(23,181924047308027,'telegram','5000000063',1,'','',NULL,'','','5','','ecfad942057fc3c87d294ecf',2,4,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(24,271417855973911,'telegram','5000000065',1,'','',NULL,'','','5','','afb377a9ee4ccd3fc29ed874',2,4,0,NULL,1,1,NULL,1);
INSERT INTO "views" VALUES(25,235017529943853,'telegram','5000000067',1,'','','white','','','6','','28931bc61031f66b3d67822e',2,4,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(26,168199802719820,'telegram','5000000069',1,'','','white','','','6','','72a89020c23375551893e935',2,4,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(27,193956767142798,'telegram','5000000071',1,'','','white','','','6','','a53b77f9d27afd91b6fa0654',3,4,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(28,163522460763239,'telegram','5000000074',1,'','','white','','','6','','a6cc4294265fdb51c09c7228',4,4,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(29,98090044926425,'telegram','5000000078',1,'','','white','','','6','','f7214e54092a0cadf4610685',3,4,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(30,80800698902826,'telegram','5000000081',1,'','','white','','','6','','f8ca053e6dc158ea876bc8c1',2,4,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(31,221680152314757,'telegram','5000000083',1,'','','white','','','6','','a3125d02f4d8e31535c17d44',3,6,0,NULL,1,1,NULL,1);
INSERT INTO "views" VALUES(32,115934416498476,'telegram','5000000086',1,'','','white','','','5','','298264571e140fa54c5cbb7e',1,1,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(33,189990142237634,'telegram','5000000087',1,'','','white','','','5','','941c554716bb993dd6565161',1,1,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(34,237939535452038,'telegram','5000000088',1,'','','white','','','5','','5eee2e17c10ff1d5313555ac',2,1,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(35,6927137858399,'telegram','5000000090',1,'','','white','','','5','','15151742aca002e334599774',3,1,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(36,29640636290849,'telegram','5000000093',1,'','','white','','','5','','96827d9407442bdbc0bc82a7',2,1,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(37,73456883647297,'telegram','5000000095',1,'','','white','','','5','','b0f37e5288343cbb3dd0a148',1,1,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(38,11094364652228,'telegram','5000000096',1,'','','white','','','5','','879375ae9bcb5aabc9a0c0fe',2,3,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(39,169247146730355,'telegram','5000000098',1,'','','white','','','5','','5d5889a01985bc6740de499e',2,3,0,NULL,1,1,NULL,1);
INSERT INTO "views" VALUES(40,240211862402287,'telegram','-1005000000101',0,'','',NULL,'','','3','','c3cd2df8a8b4b6a4cc30cce3',2,3,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(41,223457611205721,'telegram','5000000106',1,'','','white','','','3','','9fb25c9ca7529efdbd16ec69',186,118,0,NULL,1,1,NULL,1);
INSERT INTO "views" VALUES(42,139967717849404,'telegram','5000000266',1,'','','white','','','3','','a174c2f0f0245f5281a3ff65',1,3,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(43,278243140078199,'telegram','5000000267',1,'','','white','','','3','','db3452c64192f9cbc5fe650d',0,1,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(44,223990874829,'telegram','5000000268',1,'','','white','','','5','','f0ec2d253e0ef4c0cb21574e',0,1,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(45,223990874829,'telegram','5000000269',1,'','','black','','','4','','d7aaf1c32662ecc63811c55a',0,1,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(46,121954193349635,'telegram','5000000280',1,'','','white','','','4','','11f8ca26325fe5081f5850a4',2,3,0,NULL,1,1,NULL,1);
INSERT INTO "views" VALUES(47,121954193349635,'telegram','5000000282',1,'','','black','','','4','','057ba32274eabf9829e4b87d',2,3,0,NULL,1,1,NULL,1);
INSERT INTO "views" VALUES(48,214172184724388,'telegram','5000000283',1,'','','white','','','4','','d4c9b5d23e599f8b1ea05eb3',2,3,0,NULL,1,1,NULL,1);
INSERT INTO "views" VALUES(49,214172184724388,'telegram','5000000281',1,'','','black','','','4','','d46efe73431e9085cf5f5471',2,3,0,NULL,1,1,NULL,1);
INSERT INTO "views" VALUES(50,41847969320548,'telegram','5000000298',1,'','','white','','','4','','28166b0a63bc02b3c0b17b2b',2,3,0,NULL,1,1,NULL,1);
INSERT INTO "views" VALUES(51,41847969320548,'telegram','5000000297',1,'','','black','','','4','','6411efc74ff3640cadf2ab42',2,3,0,NULL,1,1,NULL,1);
INSERT INTO "views" VALUES(52,65838757688119,'telegram','5000000295',1,'','','white','','','4','','bab749ca94f45b6afa891d33',2,3,0,NULL,1,1,NULL,1);
INSERT INTO "views" VALUES(53,65838757688119,'telegram','5000000296',1,'','','black','','','4','','7bc917d5eaeedbdbee3b0fd2',2,3,0,NULL,1,1,NULL,1);
INSERT INTO "views" VALUES(54,156358109667488,'telegram','5000000310',1,'','','white','','','3','','3f913e22736893c870a7ec3c',5,6,0,NULL,1,1,NULL,1);
INSERT INTO "views" VALUES(55,245231187455625,'telegram','5000000310',1,'','','white','','','11','','b64c79f6f076eb6f32d0ec2e',1,0,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(56,69032602500529,'telegram','5000000316',1,'','','white','','','3','','82107a3f8e8a68b9c9b06bd6',1,1,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(57,161665656627760,'telegram','5000000319',1,'','','white','','','4','','97233cb66e1513d270448da0',2,2,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(58,161665656627760,'telegram','5000000320',1,'','','black','','','3','','2d0a5ed22ef2e17fa37b9237',2,2,0,NULL,1,1,NULL,0);
INSERT INTO "views" VALUES(59,241646095272887,'telegram','5000000322',1,'','','white','','','5','','c19c00f3a8f1e3f702a799cb',3,3,0,1.79856746704626679423e+09,1,1,NULL,0);
CREATE TABLE walkouts (
	trace BLOB NOT NULL, 
	occasion BIGINT NOT NULL, 
	left_at DOUBLE NOT NULL, 
	CONSTRAINT pk_walkouts PRIMARY KEY (trace, occasion)
);
CREATE INDEX ix_communities_daily_posted ON communities (daily_posted);
CREATE INDEX ix_challenges_challenger_id ON challenges (challenger_id);
CREATE INDEX ix_challenges_expires_at ON challenges (expires_at);
CREATE INDEX ix_daily_tries_day_score ON daily_tries (day, score);
CREATE INDEX ix_game_results_opponent_id ON game_results (opponent_id);
CREATE INDEX ix_marks_expires_at ON marks (expires_at);
CREATE INDEX ix_matches_wake_at ON matches (wake_at);
CREATE INDEX ix_members_person_id ON members (person_id);
CREATE INDEX ix_reviews_sender_id ON reviews (sender_id);
CREATE INDEX ix_frames_expires_at ON frames (expires_at);
CREATE INDEX ix_frames_match_id ON frames (match_id);
CREATE INDEX ix_page_visits_match_id ON page_visits (match_id);
CREATE INDEX ix_page_visits_person_id ON page_visits (person_id);
CREATE INDEX ix_walkouts_left_at ON walkouts (left_at);
CREATE INDEX ix_meetings_met_at ON meetings (met_at);
CREATE INDEX ix_tournaments_champion_id ON tournaments (champion_id);
CREATE INDEX ix_tournaments_organiser_id ON tournaments (organiser_id);
CREATE INDEX ix_tournaments_wake_at ON tournaments (wake_at);
CREATE INDEX ix_entrants_person_id ON entrants (person_id);
CREATE INDEX ix_group_matches_community ON group_matches (community);
CREATE INDEX ix_views_match_id ON views (match_id);
CREATE INDEX ix_views_platform_chat_message ON views (platform, chat, message);
CREATE INDEX ix_daily_quizzes_due_at ON daily_quizzes (due_at);
CREATE INDEX ix_quizzes_asker_id ON quizzes (asker_id);
CREATE INDEX ix_quizzes_due_at ON quizzes (due_at);
CREATE INDEX ix_quiz_votes_person_id ON quiz_votes (person_id);
CREATE INDEX ix_game_results_person_id_opponent_id_finished_at ON game_results (person_id, opponent_id, finished_at);
CREATE INDEX ix_notices_person_id ON notices (person_id);
CREATE INDEX ix_notices_expires_at ON notices (expires_at);
CREATE INDEX ix_notices_topic_subject_person_id ON notices (topic, subject, person_id);
CREATE INDEX ix_notices_platform_chat_created_at ON notices (platform, chat, created_at);
CREATE INDEX ix_notices_owed ON notices (platform, owed_since) WHERE owed_since IS NOT NULL;
CREATE INDEX ix_seeks_wake_at ON seeks (wake_at);
CREATE INDEX ix_views_owed ON views (platform, owed_since) WHERE owed_since IS NOT NULL;
CREATE INDEX ix_views_watched ON views (watcher_id) WHERE watcher_id IS NOT NULL;
CREATE INDEX ix_club_scores_totals ON club_scores (community, scored_at, person_id, games_won, games_lost, points_won, points_lost);
CREATE INDEX ix_club_scores_person_id_community ON club_scores (person_id, community);
CREATE INDEX ix_club_scores_opponent_id ON club_scores (opponent_id);
CREATE INDEX ix_club_scores_entered_for ON club_scores (entered_for);
CREATE INDEX ix_tournaments_platform_chat_ended_at ON tournaments (platform, chat, ended_at);
CREATE INDEX ix_tournaments_community_season ON tournaments (community, season);
CREATE INDEX ix_tournaments_code ON tournaments (code);
CREATE INDEX ix_tournaments_under_way ON tournaments (community) WHERE ended_at IS NULL;
CREATE INDEX ix_pairings_tournament_id_first ON pairings (tournament_id, first);
CREATE INDEX ix_pairings_tournament_id_second ON pairings (tournament_id, second);
CREATE INDEX ix_pairings_undecided ON pairings (tournament_id) WHERE decision IS NULL;
CREATE INDEX ix_pairings_playing ON pairings (match_id) WHERE decision IS NULL AND match_id IS NOT NULL;
CREATE INDEX ix_directors_tournament_id ON directors (tournament_id);
CREATE INDEX ix_news_items_notice_id ON news_items (notice_id);
CREATE INDEX ix_news_items_second_id ON news_items (second_id);
CREATE INDEX ix_news_items_first_id ON news_items (first_id);
CREATE INDEX ix_news_items_third_id ON news_items (third_id);
CREATE INDEX ix_group_matches_running ON group_matches (community) WHERE finished = 0;
CREATE INDEX ix_coach_subjects_person_id_shown_at ON coach_subjects (person_id, shown_at);
CREATE INDEX ix_quizzes_community_revealed ON quizzes (community, revealed);
CREATE INDEX ix_quizzes_stock_id_revealed ON quizzes (stock_id, revealed);
CREATE INDEX ix_libraries_due_at ON libraries (due_at);
CREATE INDEX ix_imports_person_id_played_at ON imports (person_id, played_at);
CREATE INDEX ix_imports_person_id_stage ON imports (person_id, stage);
CREATE INDEX ix_imports_person_id_seat ON imports (person_id, seat);
CREATE INDEX ix_batches_person_id ON batches (person_id);
CREATE INDEX ix_batch_files_batch_id_fate ON batch_files (batch_id, fate);
CREATE INDEX ix_batch_files_import_id ON batch_files (import_id);
CREATE INDEX ix_studied_games_person_id_played_at ON studied_games (person_id, played_at);
CREATE INDEX ix_studied_games_match_id ON studied_games (match_id);
CREATE INDEX ix_studied_games_import_id ON studied_games (import_id);
CREATE INDEX ix_mistakes_game_id ON mistakes (game_id);
CREATE INDEX ix_mistakes_listed ON mistakes (person_id, loss, topic, habit, played_at);
CREATE INDEX ix_review_backlog_due_at ON review_backlog (due_at);
CREATE INDEX ix_puzzles_person_id_standing_due_at ON puzzles (person_id, standing, due_at);
CREATE INDEX ix_puzzles_match_id ON puzzles (match_id);
CREATE INDEX ix_puzzles_import_id ON puzzles (import_id);
CREATE INDEX ix_people_banned ON people (banned) WHERE banned = 1;
CREATE INDEX ix_people_seen_day_platform ON people (seen_day, platform);
CREATE INDEX ix_people_rating_id_banned ON people (rating, id, banned);
CREATE INDEX ix_game_results_totals ON game_results (person_id, finished_at, opponent_id, category, won, points, margin, own_rolls, own_doubles, own_pips, other_rolls, other_doubles, other_pips, error_rate);
CREATE INDEX ix_match_results_totals ON match_results (person_id, finished_at, category, won, rating);
CREATE INDEX ix_matches_white_id_finished_ended_at ON matches (white_id, finished, ended_at);
CREATE INDEX ix_matches_black_id_finished_ended_at ON matches (black_id, finished, ended_at);
CREATE INDEX ix_views_running ON views (platform, chat, only_for) WHERE finished = 0;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('views',59);
INSERT INTO "sqlite_sequence" VALUES('people',73);
INSERT INTO "sqlite_sequence" VALUES('notices',21);
COMMIT;
