BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0007');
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
CREATE TABLE challenges (
	code TEXT NOT NULL, 
	challenger_id BIGINT NOT NULL, 
	terms TEXT NOT NULL, 
	message TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	CONSTRAINT pk_challenges PRIMARY KEY (code), 
	CONSTRAINT fk_challenges_challenger_id FOREIGN KEY(challenger_id) REFERENCES people (id) ON DELETE CASCADE
);
CREATE TABLE communities (
	"key" TEXT NOT NULL, 
	settings TEXT NOT NULL, 
	daily_posted TEXT, 
	CONSTRAINT pk_communities PRIMARY KEY ("key")
);
INSERT INTO "communities" VALUES('telegram:-1005000000005','{"language":"","locale":"en","games_in":null,"daily_in":null,"quiet":false,"greeted":false}',NULL);
INSERT INTO "communities" VALUES('telegram:-1005000000027','{"language":"","locale":"en","games_in":null,"daily_in":null,"quiet":false,"greeted":false}',NULL);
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
CREATE TABLE entrants (
	tournament_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	person_id BIGINT, 
	withdrawn BOOLEAN NOT NULL, 
	no_shows INTEGER NOT NULL, 
	ready_at DOUBLE, 
	turned_up BOOLEAN NOT NULL, 
	CONSTRAINT pk_entrants PRIMARY KEY (tournament_id, number), 
	CONSTRAINT fk_entrants_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE SET NULL, 
	CONSTRAINT fk_entrants_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "entrants" VALUES(218817178963646,1,1,0,0,NULL,1);
INSERT INTO "entrants" VALUES(218817178963646,2,2,0,0,NULL,1);
INSERT INTO "entrants" VALUES(218817178963646,3,3,0,0,NULL,1);
INSERT INTO "entrants" VALUES(218817178963646,4,4,0,0,NULL,1);
INSERT INTO "entrants" VALUES(166652708284381,1,5,0,0,NULL,0);
INSERT INTO "entrants" VALUES(166652708284381,2,6,0,0,NULL,1);
INSERT INTO "entrants" VALUES(166652708284381,3,7,0,0,NULL,1);
INSERT INTO "entrants" VALUES(166652708284381,4,8,0,0,1.79856491285227680209e+09,1);
INSERT INTO "entrants" VALUES(166652708284381,5,9,0,0,NULL,0);
INSERT INTO "entrants" VALUES(166652708284381,6,10,0,0,NULL,0);
INSERT INTO "entrants" VALUES(166652708284381,7,11,0,0,NULL,0);
INSERT INTO "entrants" VALUES(166652708284381,8,12,0,0,NULL,0);
INSERT INTO "entrants" VALUES(166652708284381,9,13,0,0,NULL,0);
INSERT INTO "entrants" VALUES(166652708284381,10,14,0,0,NULL,0);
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
INSERT INTO "game_results" VALUES(175035428017850,2,'white',3,1,'people',1,1,1,0,0,0,0,0,0,NULL,1.79856491084486865995e+09);
INSERT INTO "game_results" VALUES(175035428017850,2,'black',1,3,'people',0,1,1,0,0,0,0,0,0,NULL,1.79856491084486865995e+09);
INSERT INTO "game_results" VALUES(193909031810865,2,'white',4,2,'people',1,1,1,0,0,0,0,0,0,NULL,1798564911.3216);
INSERT INTO "game_results" VALUES(193909031810865,2,'black',2,4,'people',0,1,1,0,0,0,0,0,0,NULL,1798564911.3216);
INSERT INTO "game_results" VALUES(84006755997806,2,'white',3,4,'people',1,1,1,0,0,0,0,0,0,NULL,1.79856491163216495512e+09);
INSERT INTO "game_results" VALUES(84006755997806,2,'black',4,3,'people',0,1,1,0,0,0,0,0,0,NULL,1.79856491163216495512e+09);
INSERT INTO "game_results" VALUES(174563600085462,2,'white',7,6,'people',0,1,1,0,0,0,0,0,0,NULL,1.79856491270601940159e+09);
INSERT INTO "game_results" VALUES(174563600085462,2,'black',6,7,'people',1,1,1,0,0,0,0,0,0,NULL,1.79856491270601940159e+09);
CREATE TABLE games (
	match_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	seed BLOB NOT NULL, 
	start TEXT NOT NULL, 
	log TEXT NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (match_id, number), 
	CONSTRAINT fk_games_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES(175035428017850,1,X'DC827550E3C61952B5EE75FD279F077D1DF1189EA3807FE2D4016CB7A499FF98','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":1,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','black roll 6 2');
INSERT INTO "games" VALUES(175035428017850,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[14,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[1,0,0,0,0,0,14,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":1,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white move 1/0');
INSERT INTO "games" VALUES(193909031810865,1,X'A8799DE26B3B30BECC5D99F97CF63BE61D18F867B183F6F05948F3FCF9362436','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":1,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 6 2');
INSERT INTO "games" VALUES(193909031810865,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[14,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[1,0,0,0,0,0,14,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":1,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white move 1/0');
INSERT INTO "games" VALUES(84006755997806,1,X'834DF8DAE817AFC62BB9A8554C766EC5DFE9A620B2B0B050183732C28ACB5DE7','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":1,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white roll 5 1');
INSERT INTO "games" VALUES(84006755997806,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[14,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[1,0,0,0,0,0,14,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":1,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','white move 1/0');
INSERT INTO "games" VALUES(174563600085462,1,X'4379271AF34DA4D5F28DEBEE642B55CFDD14E5B01B2F27676D2FE0E9B605F9A5','{"position":[[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":"white","phase":"opening","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":3,"white":0,"black":0,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','black roll 3 2');
INSERT INTO "games" VALUES(174563600085462,2,X'0000000000000000000000000000000000000000000000000000000000000000','{"position":[[14,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[1,0,0,0,0,0,14,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"black","phase":"to_move","dice":[3,1],"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":3,"white":0,"black":2,"crawford":false},"result":null,"rules":{"variant":"standard","jacoby":false,"beavers":false}}','black move 1/0');
CREATE TABLE group_matches (
	match_id BIGINT NOT NULL, 
	community TEXT NOT NULL, 
	place TEXT, 
	CONSTRAINT pk_group_matches PRIMARY KEY (match_id), 
	CONSTRAINT fk_group_matches_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "group_matches" VALUES(175035428017850,'telegram:-1005000000005','{"platform":"telegram","chat":"-1005000000005","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true}');
INSERT INTO "group_matches" VALUES(193909031810865,'telegram:-1005000000005','{"platform":"telegram","chat":"-1005000000005","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true}');
INSERT INTO "group_matches" VALUES(84006755997806,'telegram:-1005000000005','{"platform":"telegram","chat":"-1005000000005","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true}');
INSERT INTO "group_matches" VALUES(174563600085462,'telegram:-1005000000027','{"platform":"telegram","chat":"-1005000000027","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true}');
CREATE TABLE lobby_lock (
	id INTEGER NOT NULL, 
	CONSTRAINT pk_lobby_lock PRIMARY KEY (id)
);
CREATE TABLE marks (
	digest BLOB NOT NULL, 
	person_id BIGINT, 
	expires_at DOUBLE NOT NULL, 
	CONSTRAINT pk_marks PRIMARY KEY (digest), 
	CONSTRAINT fk_marks_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "marks" VALUES(X'34C1D06584A0B1B0CE65146D308951A3',1,1.79865490933836555485e+09);
INSERT INTO "marks" VALUES(X'B758D8B2B1912B9C904879D1A6F84084',1,1.79865490933836555485e+09);
INSERT INTO "marks" VALUES(X'511DF8176EB18AC6A62C2CE2CBA057D2',1,1.7985685094667065143e+09);
INSERT INTO "marks" VALUES(X'C0BA2EF4B7FBE3F1D4087BB291540525',2,1.79856850959943294528e+09);
INSERT INTO "marks" VALUES(X'55A7EFFC632822AAEA67F678C0FF1854',3,1.79856850967804074285e+09);
INSERT INTO "marks" VALUES(X'A5BEC23524C1F7D3B8D32096E0053BE6',4,1.79856850977099084858e+09);
INSERT INTO "marks" VALUES(X'DC96D9666910ED2204C87A862300FFC2',1,1.79856850985796380042e+09);
INSERT INTO "marks" VALUES(X'C53994EEA2E68EB15EEE036F20C19EA5',3,1.79856851036635112766e+09);
INSERT INTO "marks" VALUES(X'A3175ECD344C2ACC5C60017F846234A4',1,1.79856851045858645438e+09);
INSERT INTO "marks" VALUES(X'FB867C1181E60B8FF6E5FA58DE663E94',4,1.79856851111794686318e+09);
INSERT INTO "marks" VALUES(X'F6E0AF74A1223E1F14E195CA886D6925',2,1.7985685111723136902e+09);
INSERT INTO "marks" VALUES(X'3860F5657E76E4F9D1C0C68B2B594704',3,1.79856851146379470825e+09);
INSERT INTO "marks" VALUES(X'DF7D2254C76B54812BD634E0BDC928AC',4,1.79856851150130271914e+09);
INSERT INTO "marks" VALUES(X'62934CEF8AEE4ACC4808AAA1F9E19358',5,1.79865491182744598394e+09);
INSERT INTO "marks" VALUES(X'9DEC3150450BF8B598BD6721C3D35709',5,1.79865491182744598394e+09);
INSERT INTO "marks" VALUES(X'C2FFA53E5BACB1583A19BEA536C1BDB1',5,1.79856851185644125937e+09);
INSERT INTO "marks" VALUES(X'C358287AF006280491805922D543D5DF',6,1.7985685119063947201e+09);
INSERT INTO "marks" VALUES(X'FD9AA00308112BFEEC674C7082EBF735',7,1.79856851195363569261e+09);
INSERT INTO "marks" VALUES(X'8BBEAC6ABE62392412BDA4980F55430F',8,1.79856851199719548232e+09);
INSERT INTO "marks" VALUES(X'B5D3571FFD48C8A46B75426F82940100',9,1.79856851204977655407e+09);
INSERT INTO "marks" VALUES(X'0330349E8C99046DC92DFDE21C18F154',10,1.79856851209309864044e+09);
INSERT INTO "marks" VALUES(X'2A743CB4F579EDFA83C6192C95919AFD',11,1.79856851214189958571e+09);
INSERT INTO "marks" VALUES(X'282BA0BE823132AD3ACB13E817ADFB4C',12,1.79856851218126153942e+09);
INSERT INTO "marks" VALUES(X'D47D8668B8E6AE17294A831D4D390DB4',13,1.79856851222199440008e+09);
INSERT INTO "marks" VALUES(X'8FE3E61B65373A7448928A45C03587DC',14,1.79856851226188015936e+09);
INSERT INTO "marks" VALUES(X'46FCC2448CB6A7D86D3B9821C26D0107',5,1.79856851229737615578e+09);
INSERT INTO "marks" VALUES(X'3A009B51FDA095F02B5BF7365D0F2CF0',6,1.79856851253827095026e+09);
INSERT INTO "marks" VALUES(X'6A4AB27830FA918A19498358BF677FC6',7,1.79856851258221411707e+09);
INSERT INTO "marks" VALUES(X'E5FE85B22483943AE406B722A1339E60',8,1.79856851284850740432e+09);
INSERT INTO "marks" VALUES(X'506605381E5B36E2642D41F7DED8D5DA',5,1.79856851292659306526e+09);
INSERT INTO "marks" VALUES(X'3E82E98588502D328CDF2CBA684F0414',5,1.79856851295498204232e+09);
INSERT INTO "marks" VALUES(X'D6174784D45213C96AAB8B58A4F846CB',5,1.79856851297469019887e+09);
INSERT INTO "marks" VALUES(X'7E34885FC5029A3C0A1F3A53C8EB98E2',5,1.79856851298979282375e+09);
INSERT INTO "marks" VALUES(X'806E88FE1D369FC65D92FBC649CBD263',5,1.79856851299939012522e+09);
INSERT INTO "marks" VALUES(X'5F9D29E84367CF9AD8B15BB2F69CA566',5,1.79856851301733064647e+09);
INSERT INTO "marks" VALUES(X'132C8F0E8792F4F405E81D23437219A5',5,1.79856851303395080571e+09);
INSERT INTO "marks" VALUES(X'A98BCE333D4767239284D22084B14370',5,1.79856851304362154011e+09);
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
INSERT INTO "match_results" VALUES(175035428017850,'white',3,'people',1,1509.98,1.79856491084486865995e+09);
INSERT INTO "match_results" VALUES(175035428017850,'black',1,'people',0,1490.02,1.79856491084486865995e+09);
INSERT INTO "match_results" VALUES(193909031810865,'white',4,'people',1,1509.98,1798564911.3216);
INSERT INTO "match_results" VALUES(193909031810865,'black',2,'people',0,1490.02,1798564911.3216);
INSERT INTO "match_results" VALUES(84006755997806,'white',3,'people',1,1519.94,1.79856491163216495512e+09);
INSERT INTO "match_results" VALUES(84006755997806,'black',4,'people',0,1500.02,1.79856491163216495512e+09);
INSERT INTO "match_results" VALUES(174563600085462,'white',7,'people',0,1.48278341497276528564e+03,1.79856491270601940159e+09);
INSERT INTO "match_results" VALUES(174563600085462,'black',6,'people',1,1.51721658502723471435e+03,1.79856491270601940159e+09);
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
	wake_at DOUBLE, 
	CONSTRAINT pk_matches PRIMARY KEY (id), 
	CONSTRAINT fk_matches_black_id FOREIGN KEY(black_id) REFERENCES people (id) ON DELETE SET NULL, 
	CONSTRAINT fk_matches_white_id FOREIGN KEY(white_id) REFERENCES people (id) ON DELETE SET NULL
);
INSERT INTO "matches" VALUES(175035428017850,2,'people',3,1,2,'{"game":{"position":[[15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[1,0,0,0,0,0,14,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"over","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":1,"white":0,"black":0,"crawford":false},"result":{"winner":"white","margin":1,"cube":1,"ending":"borne_off"},"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":null,"tempo":"live","day":"","community":"telegram:-1005000000005","hinted":false,"novices":[],"turn":3,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"waits":[],"excused":[],"time_spent":{},"alerted_group_at":0.0,"closure":null,"forfeited_by":null,"rematched":false,"ratings":{"white":[1500.0,1509.98],"black":[1500.0,1490.02]},"suggested":null,"rematch_id":null,"called_off_by":null,"tournament":218817178963646,"reserve_used":{},"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[],"remarks":{},"strangers":false,"named_by_handle":[],"puzzle":null}',1,1.79856491084486865995e+09,NULL);
INSERT INTO "matches" VALUES(193909031810865,2,'people',4,2,2,'{"game":{"position":[[15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[1,0,0,0,0,0,14,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"over","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":1,"white":0,"black":0,"crawford":false},"result":{"winner":"white","margin":1,"cube":1,"ending":"borne_off"},"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":null,"tempo":"live","day":"","community":"telegram:-1005000000005","hinted":false,"novices":[],"turn":3,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"waits":[],"excused":[],"time_spent":{},"alerted_group_at":0.0,"closure":null,"forfeited_by":null,"rematched":false,"ratings":{"white":[1500.0,1509.98],"black":[1500.0,1490.02]},"suggested":null,"rematch_id":null,"called_off_by":null,"tournament":218817178963646,"reserve_used":{},"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[],"remarks":{},"strangers":false,"named_by_handle":[],"puzzle":null}',1,1798564911.3216,NULL);
INSERT INTO "matches" VALUES(84006755997806,2,'people',3,4,2,'{"game":{"position":[[15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[1,0,0,0,0,0,14,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"white","phase":"over","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":1,"white":0,"black":0,"crawford":false},"result":{"winner":"white","margin":1,"cube":1,"ending":"borne_off"},"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":null,"tempo":"live","day":"","community":"telegram:-1005000000005","hinted":false,"novices":[],"turn":3,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"waits":[],"excused":[],"time_spent":{},"alerted_group_at":0.0,"closure":null,"forfeited_by":null,"rematched":false,"ratings":{"white":[1509.98,1519.94],"black":[1509.98,1500.02]},"suggested":null,"rematch_id":null,"called_off_by":null,"tournament":218817178963646,"reserve_used":{},"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[],"remarks":{},"strangers":false,"named_by_handle":[],"puzzle":null}',1,1.79856491163216495512e+09,NULL);
INSERT INTO "matches" VALUES(174563600085462,2,'people',7,6,2,'{"game":{"position":[[15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],[1,0,0,0,0,0,14,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":"black","phase":"over","dice":null,"cube":{"value":1,"owner":null},"cube_in_play":true,"score":{"length":3,"white":0,"black":2,"crawford":false},"result":{"winner":"black","margin":1,"cube":1,"ending":"borne_off"},"rules":{"variant":"standard","jacoby":false,"beavers":false}},"level":null,"tempo":"live","day":"","community":"telegram:-1005000000027","hinted":false,"novices":[],"turn":3,"draft":{"frame":0,"floor":0,"presses":[],"picked":null,"applied":[]},"news_from":{},"rolling_on":[],"offer":null,"have_offered":[],"ready":[],"waits":[],"excused":[],"time_spent":{},"alerted_group_at":0.0,"closure":null,"forfeited_by":null,"rematched":false,"ratings":{"white":[1500.0,1482.7834149727653],"black":[1500.0,1517.2165850272347]},"suggested":null,"rematch_id":null,"called_off_by":null,"tournament":166652708284381,"reserve_used":{},"reached":[],"had_private_board":[],"on_page":[],"touching":[],"admins":[],"remarks":{},"strangers":false,"named_by_handle":[],"puzzle":null}',1,1.79856491270601940159e+09,NULL);
CREATE TABLE meetings (
	person_id BIGINT NOT NULL, 
	trace BLOB NOT NULL, 
	occasion BIGINT NOT NULL, 
	met_at DOUBLE NOT NULL, 
	CONSTRAINT pk_meetings PRIMARY KEY (person_id, trace, occasion), 
	CONSTRAINT fk_meetings_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "meetings" VALUES(3,X'D2319B0D4ADDA28A11E79B0BED40D681BD7A49DFA9F06D524B7FB08CEE6BB8B8',175035428017850,1.79856491084486865995e+09);
INSERT INTO "meetings" VALUES(1,X'622D7283B5D7EAFEAB7692676D829C7EA16DD8FDFDA6AE43527BED60C40F87CD',175035428017850,1.79856491084486865995e+09);
INSERT INTO "meetings" VALUES(4,X'C7A607BAE244D158232DF76964C0AA67F0554F91B867D80B24D082DF885D99D5',193909031810865,1798564911.3216);
INSERT INTO "meetings" VALUES(2,X'F69D84BB4BD1C14A1BD8A7EB2318CDD1FCE6DAFF01A9F9546DF037E8B13AE318',193909031810865,1798564911.3216);
INSERT INTO "meetings" VALUES(3,X'F69D84BB4BD1C14A1BD8A7EB2318CDD1FCE6DAFF01A9F9546DF037E8B13AE318',84006755997806,1.79856491163216495512e+09);
INSERT INTO "meetings" VALUES(4,X'622D7283B5D7EAFEAB7692676D829C7EA16DD8FDFDA6AE43527BED60C40F87CD',84006755997806,1.79856491163216495512e+09);
INSERT INTO "meetings" VALUES(7,X'687B932B90BAD693F0F9DD499C57DEBCF8F6C8703BF6E9D56D2D30EB217A3EC1',174563600085462,1.79856491270601940159e+09);
INSERT INTO "meetings" VALUES(6,X'E23D4531DAA017CAF319DECE4BCE48F16BF7284E7025C02FEBC23A91AED2CA03',174563600085462,1.79856491270601940159e+09);
CREATE TABLE members (
	community TEXT NOT NULL, 
	person_id BIGINT NOT NULL, 
	points_won INTEGER NOT NULL, 
	points_lost INTEGER NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (community, person_id), 
	CONSTRAINT fk_members_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('telegram:-1005000000005',1,0,1);
INSERT INTO "members" VALUES('telegram:-1005000000005',2,0,1);
INSERT INTO "members" VALUES('telegram:-1005000000005',3,2,0);
INSERT INTO "members" VALUES('telegram:-1005000000005',4,1,1);
INSERT INTO "members" VALUES('telegram:-1005000000027',5,0,0);
INSERT INTO "members" VALUES('telegram:-1005000000027',6,1,0);
INSERT INTO "members" VALUES('telegram:-1005000000027',7,0,1);
INSERT INTO "members" VALUES('telegram:-1005000000027',8,0,0);
INSERT INTO "members" VALUES('telegram:-1005000000027',9,0,0);
INSERT INTO "members" VALUES('telegram:-1005000000027',10,0,0);
INSERT INTO "members" VALUES('telegram:-1005000000027',11,0,0);
INSERT INTO "members" VALUES('telegram:-1005000000027',12,0,0);
INSERT INTO "members" VALUES('telegram:-1005000000027',13,0,0);
INSERT INTO "members" VALUES('telegram:-1005000000027',14,0,0);
CREATE TABLE news_items (
	id INTEGER NOT NULL, 
	notice_id BIGINT NOT NULL, 
	happening TEXT NOT NULL, 
	first_id BIGINT, 
	second_id BIGINT, 
	numbers TEXT NOT NULL, 
	CONSTRAINT pk_news_items PRIMARY KEY (id), 
	CONSTRAINT fk_news_items_first_id FOREIGN KEY(first_id) REFERENCES people (id) ON DELETE SET NULL, 
	CONSTRAINT fk_news_items_notice_id FOREIGN KEY(notice_id) REFERENCES notices (id) ON DELETE CASCADE, 
	CONSTRAINT fk_news_items_second_id FOREIGN KEY(second_id) REFERENCES people (id) ON DELETE SET NULL
);
INSERT INTO "news_items" VALUES(1,6,'started_by',1,NULL,'[]');
INSERT INTO "news_items" VALUES(2,6,'started',NULL,NULL,'[218817178963646]');
INSERT INTO "news_items" VALUES(3,6,'match_won',3,1,'[1, 0]');
INSERT INTO "news_items" VALUES(4,6,'match_won',4,2,'[1, 0]');
INSERT INTO "news_items" VALUES(5,6,'match_won',3,4,'[1, 0]');
INSERT INTO "news_items" VALUES(6,7,'champion',3,NULL,'[218817178963646]');
INSERT INTO "news_items" VALUES(7,19,'started_by',5,NULL,'[]');
INSERT INTO "news_items" VALUES(8,19,'started',NULL,NULL,'[166652708284381]');
INSERT INTO "news_items" VALUES(9,19,'ready',6,NULL,'[]');
INSERT INTO "news_items" VALUES(10,19,'match_won',6,7,'[3, 0]');
INSERT INTO "news_items" VALUES(11,19,'ready',8,NULL,'[]');
CREATE TABLE notices (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	topic TEXT NOT NULL, 
	tournament_id BIGINT, 
	person_id BIGINT, 
	platform TEXT NOT NULL, 
	chat TEXT NOT NULL, 
	place TEXT NOT NULL, 
	event TEXT NOT NULL, 
	message TEXT NOT NULL, 
	replaced TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	wanted INTEGER NOT NULL, 
	owed_since DOUBLE, 
	created_at DOUBLE NOT NULL, 
	expires_at DOUBLE, 
	CONSTRAINT fk_notices_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_notices_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "notices" VALUES(1,'card',218817178963646,NULL,'telegram','-1005000000005','{"platform":"telegram","chat":"-1005000000005","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true}','','3','','72a015d22ea3d6cc406a4882',14,NULL,1.79856490934082984922e+09,1.80115691164553380016e+09);
INSERT INTO "notices" VALUES(2,'player',218817178963646,1,'telegram','5000000001','{"platform":"telegram","chat":"5000000001","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true}','','5','','7f1c94c890cb83c8d1914c70',6,NULL,1.79856490946861934665e+09,1.80115691164553380016e+09);
INSERT INTO "notices" VALUES(3,'player',218817178963646,2,'telegram','5000000002','{"platform":"telegram","chat":"5000000002","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true}','','5','','e198f70c43649e98dde23f5c',6,NULL,1.79856490960062932963e+09,1.80115691164553380016e+09);
INSERT INTO "notices" VALUES(4,'player',218817178963646,3,'telegram','5000000003','{"platform":"telegram","chat":"5000000003","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true}','','8','','6d661cd290147b8580b1db6e',9,NULL,1.79856490967954707146e+09,1.80115691164553380016e+09);
INSERT INTO "notices" VALUES(5,'player',218817178963646,4,'telegram','5000000004','{"platform":"telegram","chat":"5000000004","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true}','','7','','6d661cd290147b8580b1db6e',8,NULL,1.79856490977215170866e+09,1.80115691164553380016e+09);
INSERT INTO "notices" VALUES(6,'news',NULL,NULL,'telegram','-1005000000005','{"platform":"telegram","chat":"-1005000000005","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true}','','4','','371b1bb447dc7480e2ffe1eb',5,NULL,1.79856490986043286326e+09,1.7986513098604328632e+09);
INSERT INTO "notices" VALUES(7,'news',NULL,NULL,'telegram','-1005000000005','{"platform":"telegram","chat":"-1005000000005","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true}','','5','','ca9acb0c288fbad2839bb3ae',1,NULL,1.7985649116519348621e+09,1.79865131165193486212e+09);
INSERT INTO "notices" VALUES(8,'card',166652708284381,NULL,'telegram','-1005000000027','{"platform":"telegram","chat":"-1005000000027","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true}','','3','','5afa109fdf80d54b0d43a8cd',15,NULL,1.79856491182823610306e+09,NULL);
INSERT INTO "notices" VALUES(9,'player',166652708284381,5,'telegram','5000000017','{"platform":"telegram","chat":"5000000017","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true}','','3','','efa4c3891670443d19bdf0ae',2,NULL,1.79856491186222863199e+09,NULL);
INSERT INTO "notices" VALUES(10,'player',166652708284381,6,'telegram','5000000018','{"platform":"telegram","chat":"5000000018","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true}','','5','','fcfec35e36300e7e2855b80a',5,NULL,1.79856491190753960606e+09,NULL);
INSERT INTO "notices" VALUES(11,'player',166652708284381,7,'telegram','5000000019','{"platform":"telegram","chat":"5000000019","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true}','','5','','fcfec35e36300e7e2855b80a',4,NULL,1.79856491195481371873e+09,NULL);
INSERT INTO "notices" VALUES(12,'player',166652708284381,8,'telegram','5000000020','{"platform":"telegram","chat":"5000000020","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true}','','3','','ec81240a5e132b163e634c52',3,NULL,1.79856491199833631519e+09,NULL);
INSERT INTO "notices" VALUES(13,'player',166652708284381,9,'telegram','5000000021','{"platform":"telegram","chat":"5000000021","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true}','','3','','489fa758bd7a02738032c817',2,NULL,1.79856491205137896532e+09,NULL);
INSERT INTO "notices" VALUES(14,'player',166652708284381,10,'telegram','5000000022','{"platform":"telegram","chat":"5000000022","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true}','','3','','d528cc7b56f9d62312f1b641',2,NULL,1.79856491209522151948e+09,NULL);
INSERT INTO "notices" VALUES(15,'player',166652708284381,11,'telegram','5000000023','{"platform":"telegram","chat":"5000000023","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true}','','3','','44b1c962c16cf0cfac46d0a2',2,NULL,1.79856491214300870896e+09,NULL);
INSERT INTO "notices" VALUES(16,'player',166652708284381,12,'telegram','5000000024','{"platform":"telegram","chat":"5000000024","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true}','','3','','a0b4b33db333cae58f1a0846',2,NULL,1.79856491218241572381e+09,NULL);
INSERT INTO "notices" VALUES(17,'player',166652708284381,13,'telegram','5000000025','{"platform":"telegram","chat":"5000000025","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true}','','3','','3448a8ad7bc3bb67418df322',2,NULL,1.79856491222310304646e+09,NULL);
INSERT INTO "notices" VALUES(18,'player',166652708284381,14,'telegram','5000000026','{"platform":"telegram","chat":"5000000026","private":true,"thread":"","server":"","can_post":true,"takes_uploads":true}','','3','','7054748257373f7ef238d840',2,NULL,1.7985649122630126476e+09,NULL);
INSERT INTO "notices" VALUES(19,'news',NULL,NULL,'telegram','-1005000000027','{"platform":"telegram","chat":"-1005000000027","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true}','','4','','90fb387dd6000fa84d8e0153',5,NULL,1.79856491230000352854e+09,1.79865131230000352855e+09);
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
	second_points INTEGER NOT NULL, 
	CONSTRAINT pk_pairings PRIMARY KEY (tournament_id, round, slot), 
	CONSTRAINT fk_pairings_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "pairings" VALUES(218817178963646,1,0,3,1,1.7985655098590261936e+09,0,175035428017850,'played',3,1,0);
INSERT INTO "pairings" VALUES(218817178963646,1,1,4,2,1.7985655098590261936e+09,0,193909031810865,'played',4,1,0);
INSERT INTO "pairings" VALUES(218817178963646,2,0,3,4,1.7985655113319158554e+09,0,84006755997806,'played',3,1,0);
INSERT INTO "pairings" VALUES(166652708284381,1,0,5,10,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,1,5,3,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,2,5,9,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,3,5,1,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,4,5,7,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,5,5,6,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,6,5,4,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,7,5,8,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,8,5,2,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,9,10,3,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,10,10,9,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,11,10,1,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,12,10,7,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,13,10,6,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,14,10,4,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,15,10,8,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,16,10,2,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,17,3,9,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,18,3,1,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,19,3,7,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,20,3,6,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,21,3,4,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,22,3,8,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,23,3,2,NULL,0,174563600085462,'played',2,0,3);
INSERT INTO "pairings" VALUES(166652708284381,1,24,9,1,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,25,9,7,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,26,9,6,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,27,9,4,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,28,9,8,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,29,9,2,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,30,1,7,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,31,1,6,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,32,1,4,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,33,1,8,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,34,1,2,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,35,7,6,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,36,7,4,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,37,7,8,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,38,7,2,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,39,6,4,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,40,6,8,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,41,6,2,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,42,4,8,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,43,4,2,NULL,0,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(166652708284381,1,44,8,2,NULL,0,NULL,NULL,NULL,0,0);
CREATE TABLE people (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	platform TEXT NOT NULL, 
	account TEXT NOT NULL, 
	name TEXT NOT NULL, 
	locale TEXT NOT NULL, 
	preferences TEXT NOT NULL, 
	rating DOUBLE, 
	experience INTEGER NOT NULL, 
	CONSTRAINT uq_people_platform_account UNIQUE (platform, account)
);
INSERT INTO "people" VALUES(1,'telegram','5000000001','Ann','en','{"confirm": true, "cube": true, "keyboard": "classic", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "keyboard_chosen": false, "learning": true, "lessons_read": []}',1490.02,1);
INSERT INTO "people" VALUES(2,'telegram','5000000002','Bob','en','{"confirm": true, "cube": true, "keyboard": "classic", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "keyboard_chosen": false, "learning": true, "lessons_read": []}',1490.02,1);
INSERT INTO "people" VALUES(3,'telegram','5000000003','Cat','en','{"confirm": true, "cube": true, "keyboard": "classic", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "keyboard_chosen": false, "learning": true, "lessons_read": []}',1519.94,2);
INSERT INTO "people" VALUES(4,'telegram','5000000004','Dan','en','{"confirm": true, "cube": true, "keyboard": "classic", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "keyboard_chosen": false, "learning": true, "lessons_read": []}',1500.02,2);
INSERT INTO "people" VALUES(5,'telegram','5000000017','Ann','en','{}',NULL,0);
INSERT INTO "people" VALUES(6,'telegram','5000000018','Bob','en','{"confirm": true, "cube": true, "keyboard": "classic", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "keyboard_chosen": false, "learning": true, "lessons_read": []}',1.51721658502723471435e+03,3);
INSERT INTO "people" VALUES(7,'telegram','5000000019','Cat','en','{"confirm": true, "cube": true, "keyboard": "classic", "level": "medium", "length": 1, "home_right": true, "theme": "classic", "alerts": true, "language": "", "listed": false, "variant": "standard", "phrases": true, "mover_numbers": false, "keyboard_chosen": false, "learning": true, "lessons_read": []}',1.48278341497276528564e+03,3);
INSERT INTO "people" VALUES(8,'telegram','5000000020','Dan','en','{}',NULL,0);
INSERT INTO "people" VALUES(9,'telegram','5000000021','Eve','en','{}',NULL,0);
INSERT INTO "people" VALUES(10,'telegram','5000000022','Fay','en','{}',NULL,0);
INSERT INTO "people" VALUES(11,'telegram','5000000023','Gus','en','{}',NULL,0);
INSERT INTO "people" VALUES(12,'telegram','5000000024','Hal','en','{}',NULL,0);
INSERT INTO "people" VALUES(13,'telegram','5000000025','Ida','en','{}',NULL,0);
INSERT INTO "people" VALUES(14,'telegram','5000000026','Jon','en','{}',NULL,0);
CREATE TABLE puzzles (
	id BIGINT NOT NULL, 
	person_id BIGINT NOT NULL, 
	position TEXT NOT NULL, 
	problem TEXT NOT NULL, 
	stock_id BIGINT, 
	standing TEXT NOT NULL, 
	card TEXT NOT NULL, 
	due_at DOUBLE NOT NULL, 
	CONSTRAINT pk_puzzles PRIMARY KEY (id), 
	CONSTRAINT fk_puzzles_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT uq_puzzles_person_id_position UNIQUE (person_id, position)
);
CREATE TABLE quiz_votes (
	quiz_id BIGINT NOT NULL, 
	person_id BIGINT NOT NULL, 
	choice INTEGER NOT NULL, 
	CONSTRAINT pk_quiz_votes PRIMARY KEY (quiz_id, person_id), 
	CONSTRAINT fk_quiz_votes_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_quiz_votes_quiz_id FOREIGN KEY(quiz_id) REFERENCES quizzes (id) ON DELETE CASCADE
);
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
CREATE TABLE secrets (
	name TEXT NOT NULL, 
	value BLOB NOT NULL, 
	CONSTRAINT pk_secrets PRIMARY KEY (name)
);
INSERT INTO "secrets" VALUES('lobby',X'D5E8040C5AFC40080BA1224BE833C44BE97CA5FE44597B77942C620834F36F39');
CREATE TABLE seeks (
	person_id BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	trace BLOB NOT NULL, 
	details TEXT NOT NULL, 
	owed BOOLEAN NOT NULL, 
	wake_at DOUBLE NOT NULL, 
	CONSTRAINT pk_seeks PRIMARY KEY (person_id), 
	CONSTRAINT fk_seeks_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
CREATE TABLE stock_problems (
	id INTEGER NOT NULL, 
	purpose TEXT NOT NULL, 
	problem TEXT NOT NULL, 
	CONSTRAINT pk_stock_problems PRIMARY KEY (id)
);
CREATE TABLE topic_losses (
	match_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	person_id BIGINT NOT NULL, 
	topic TEXT NOT NULL, 
	decisions INTEGER NOT NULL, 
	loss DOUBLE NOT NULL, 
	played_at DOUBLE NOT NULL, 
	CONSTRAINT pk_topic_losses PRIMARY KEY (match_id, number, person_id, topic), 
	CONSTRAINT fk_topic_losses_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT fk_topic_losses_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
CREATE TABLE tournaments (
	id BIGINT NOT NULL, 
	platform TEXT NOT NULL, 
	chat TEXT NOT NULL, 
	organiser_id BIGINT, 
	champion_id BIGINT, 
	state TEXT NOT NULL, 
	wake_at DOUBLE, 
	ended_at DOUBLE, 
	CONSTRAINT pk_tournaments PRIMARY KEY (id), 
	CONSTRAINT fk_tournaments_champion_id FOREIGN KEY(champion_id) REFERENCES people (id) ON DELETE SET NULL, 
	CONSTRAINT fk_tournaments_organiser_id FOREIGN KEY(organiser_id) REFERENCES people (id) ON DELETE SET NULL
);
INSERT INTO "tournaments" VALUES(218817178963646,'telegram','-1005000000005',1,3,'{"place":{"platform":"telegram","chat":"-1005000000005","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true},"format":"knockout","length":1,"tempo":"live","variant":"standard","seed":"c02e64fe9bdb30c0b345d4032db7b4438f0daa80073cd8eeaeb236f0642aa6ee","opened_at":1798564909.3380928,"status":"finished","starts_at":null,"deadline":null,"reminded":false,"extensions":0,"champion":3}',NULL,1.79856491164553380012e+09);
INSERT INTO "tournaments" VALUES(166652708284381,'telegram','-1005000000027',5,NULL,'{"place":{"platform":"telegram","chat":"-1005000000027","private":false,"thread":"","server":"","can_post":true,"takes_uploads":true},"format":"league","length":3,"tempo":"live","variant":"standard","seed":"5edbfafc8eba9c7868747b41129d9c9b3e1c5c23ef586f27daa643961173c1a9","opened_at":1798564911.8272126,"status":"running","starts_at":null,"deadline":1799169712.2984443,"reminded":false,"extensions":0,"champion":null}',1.79856551285227680208e+09,NULL);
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
INSERT INTO "uptime" VALUES('telegram',1.79856490848713231091e+09,0.0);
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
	watcher_id BIGINT, 
	CONSTRAINT fk_views_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT fk_views_watcher_id FOREIGN KEY(watcher_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "views" VALUES(1,175035428017850,'telegram','5000000001',1,'','','black','','','4','','ca2a9f4a04ea56dc183d3446',2,3,0,NULL,1,1,NULL);
INSERT INTO "views" VALUES(2,175035428017850,'telegram','5000000003',1,'','','white','','','4','','a5ef9dea196cce5bfe132ca9',2,3,0,NULL,1,1,NULL);
INSERT INTO "views" VALUES(3,193909031810865,'telegram','5000000002',1,'','','black','','','4','','ff261b698a0de4eba23cbbcf',2,3,0,NULL,1,1,NULL);
INSERT INTO "views" VALUES(4,193909031810865,'telegram','5000000004',1,'','','white','','','4','','2e995c663ff084e5cd7f5f50',2,3,0,NULL,1,1,NULL);
INSERT INTO "views" VALUES(5,84006755997806,'telegram','5000000003',1,'','','white','','','7','','0d309ac7991e9d6bdd6a5aa0',2,3,0,NULL,1,1,NULL);
INSERT INTO "views" VALUES(6,84006755997806,'telegram','5000000004',1,'','','black','','','6','','2d5e2b61f3a598ac859d024f',2,3,0,NULL,1,1,NULL);
INSERT INTO "views" VALUES(7,174563600085462,'telegram','5000000018',1,'','','black','','','4','','4aa3a900254b0a41537c89cc',2,3,0,NULL,1,1,NULL);
INSERT INTO "views" VALUES(8,174563600085462,'telegram','5000000019',1,'','','white','','','4','','c3e245031e3e791cbd0caa9a',2,3,0,NULL,1,1,NULL);
CREATE TABLE walkouts (
	trace BLOB NOT NULL, 
	occasion BIGINT NOT NULL, 
	left_at DOUBLE NOT NULL, 
	CONSTRAINT pk_walkouts PRIMARY KEY (trace, occasion)
);
CREATE INDEX ix_communities_daily_posted ON communities (daily_posted);
CREATE INDEX ix_people_rating ON people (rating);
CREATE INDEX ix_challenges_challenger_id ON challenges (challenger_id);
CREATE INDEX ix_challenges_expires_at ON challenges (expires_at);
CREATE INDEX ix_daily_tries_day_score ON daily_tries (day, score);
CREATE INDEX ix_game_results_opponent_id ON game_results (opponent_id);
CREATE INDEX ix_game_results_person_id_finished_at ON game_results (person_id, finished_at);
CREATE INDEX ix_marks_expires_at ON marks (expires_at);
CREATE INDEX ix_match_results_person_id_finished_at ON match_results (person_id, finished_at);
CREATE INDEX ix_matches_black_id_finished ON matches (black_id, finished);
CREATE INDEX ix_matches_wake_at ON matches (wake_at);
CREATE INDEX ix_matches_white_id_finished ON matches (white_id, finished);
CREATE INDEX ix_members_person_id ON members (person_id);
CREATE INDEX ix_reviews_sender_id ON reviews (sender_id);
CREATE INDEX ix_frames_match_id ON frames (match_id);
CREATE INDEX ix_frames_expires_at ON frames (expires_at);
CREATE INDEX ix_page_visits_match_id ON page_visits (match_id);
CREATE INDEX ix_page_visits_person_id ON page_visits (person_id);
CREATE INDEX ix_seeks_wake_at ON seeks (wake_at);
CREATE INDEX ix_walkouts_left_at ON walkouts (left_at);
CREATE INDEX ix_meetings_met_at ON meetings (met_at);
CREATE INDEX ix_tournaments_champion_id ON tournaments (champion_id);
CREATE INDEX ix_tournaments_organiser_id ON tournaments (organiser_id);
CREATE INDEX ix_tournaments_platform_chat ON tournaments (platform, chat);
CREATE INDEX ix_tournaments_wake_at ON tournaments (wake_at);
CREATE INDEX ix_entrants_person_id ON entrants (person_id);
CREATE INDEX ix_group_matches_community ON group_matches (community);
CREATE INDEX ix_notices_expires_at ON notices (expires_at);
CREATE INDEX ix_notices_owed_since ON notices (owed_since);
CREATE INDEX ix_notices_person_id ON notices (person_id);
CREATE INDEX ix_notices_platform_chat ON notices (platform, chat);
CREATE INDEX ix_notices_tournament_id_person_id ON notices (tournament_id, person_id);
CREATE INDEX ix_pairings_decision_match_id ON pairings (decision, match_id);
CREATE INDEX ix_news_items_first_id ON news_items (first_id);
CREATE INDEX ix_news_items_notice_id ON news_items (notice_id);
CREATE INDEX ix_news_items_second_id ON news_items (second_id);
CREATE INDEX ix_views_owed_since ON views (owed_since);
CREATE INDEX ix_views_match_id ON views (match_id);
CREATE INDEX ix_views_platform_chat_message ON views (platform, chat, message);
CREATE INDEX ix_views_watcher_id ON views (watcher_id);
CREATE INDEX ix_daily_quizzes_due_at ON daily_quizzes (due_at);
CREATE INDEX ix_puzzles_person_id_standing_due_at ON puzzles (person_id, standing, due_at);
CREATE INDEX ix_quizzes_asker_id ON quizzes (asker_id);
CREATE INDEX ix_quizzes_community ON quizzes (community);
CREATE INDEX ix_quizzes_due_at ON quizzes (due_at);
CREATE INDEX ix_quiz_votes_person_id ON quiz_votes (person_id);
CREATE INDEX ix_topic_losses_person_id_played_at ON topic_losses (person_id, played_at);
CREATE INDEX ix_game_results_person_id_opponent_id_finished_at ON game_results (person_id, opponent_id, finished_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('views',8);
INSERT INTO "sqlite_sequence" VALUES('people',14);
INSERT INTO "sqlite_sequence" VALUES('notices',19);
COMMIT;
