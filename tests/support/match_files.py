"""Short match files, quick to review."""

import io
import zipfile

TWO_GAMES_AND_A_FAULT = b""" 7 point match

 Game 1
 Ann : 0                         Bob : 0
  1) 31: 24/21 24/23             42: 8/4 6/4
  2)  Doubles => 2                Drops
      Wins 1 point

 Game 2
 Ann : 1                         Bob : 0
  1) 61: 13/7 8/7                 Doubles => 2
  2)  Drops                       Wins 1 point

 Game 3
 Ann : 1                         Bob : 1
  1) 31: 8/5 6/5                 42: 13/7 6/4
      Wins 1 point
"""
ONE_GAME = TWO_GAMES_AND_A_FAULT.partition(b" Game 2")[0]


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()
