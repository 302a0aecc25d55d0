# yaml-language-server: $schema=../schema.json
# The dragons, as outlines. A face is its left half, from the back to the front.
_colours:
  - &green "#30a848"
  - &pale "#58c858"
  - &dark "#14683c"
  - &cream "#f0dc90"
  - &horn "#c89858"
  - &ink "#06200f"
  - &red "#ff2020"
  - &mouth "#701020"
  - &white "#ffffff"

dragons:
  shenron:
    name: Shenron
    hide: "#208c44"
    belly: *cream
    coils: >-
      50 95 1, 55 87 4, 70 85 8, 86 83 11, 94 66 13, 85 52 14, 74 61 14, 62 72 15, 44 73 15,
      27 70 15, 11 59 15, 7 35 15, 16 16 15, 27 25 15, 29 46 15, 44 54 15, 64 47 15, 80 39 15,
      91 26 15, 86 11 15, 72 12 16, 60 26 17, 50 38 18
    face_size: 74
    face_y: 39
    eyes: 42
    face:
      - {colour: *horn, points: "44 32, 36 20, 35 6, 32 6, 31 15, 24 8, 20 0, 17 1, 21 13, 26 19, 16 19, 16 23, 31 26, 37 36"}
      - {colour: *dark, points: "50 20, 45 27, 41 23, 38 33, 18 28, 27 40, 10 43, 25 51, 13 61, 29 61, 24 74, 38 68, 50 80"}
      - {colour: *dark, points: "50 100, 45 92, 42 96, 40 84, 50 84"}
      - {colour: *green, points: "50 29, 39 31, 29 40, 27 52, 33 63, 37 82, 43 90, 50 91"}
      - {colour: *mouth, style: flat, points: "50 64, 35 62, 40 81, 45 85, 50 85"}
      - {colour: "#e05870", points: "50 77, 46 78, 46 85, 50 86"}
      - {colour: *white, style: flat, points: "40 85, 42 76, 45 85"}
      - {colour: *cream, points: "50 86, 39 83, 43 92, 50 93"}
      - {colour: *ink, style: flat, points: "28 39, 46 48, 45 55, 32 52"}
      - {colour: *red, style: flat, points: "31 43, 44 49, 43 53, 33 51"}
      - {colour: "#ffb090", style: flat, points: "35 46, 38 47, 38 50, 35 49"}
      - {colour: *pale, points: "24 32, 36 35, 48 43, 47 49, 29 41"}
      - {colour: *white, style: flat, points: "37 66, 43 68, 40 78"}
      - {colour: *white, style: flat, points: "45 68, 49 68, 47 74"}
      - {colour: *pale, points: "50 40, 47 44, 44 55, 36 59, 34 66, 41 70, 50 71"}
      - {colour: *ink, style: flat, points: "41 60, 46 62, 46 66, 42 64"}
      - {colour: *cream, style: line, points: "36 64, 24 68, 12 64, 3 72, 7 85, 2 97"}
  porunga:
    name: Porunga
    hide: *green
    belly: *cream
    coils: 50 96 1, 58 91 4, 70 88 7, 73 79 10, 63 80 13, 53 79 17, 50 66 24, 50 50 28
    face_size: 104
    face_y: 47
    eyes: 24
    face:
      - {colour: "#2c3040", points: "14 36, 2 12, 24 30"}
      - {colour: *dark, points: "50 18, 34 27, 22 32, 30 44, 50 44"}
      - {colour: *green, points: "50 30, 24 36, 27 54, 37 68, 42 76, 50 78"}
      - {colour: *green, style: round, points: "8 44, 3 54, 4 64, 12 66, 19 58, 22 46"}
      - {colour: *pale, style: round, points: "10 37, 18 30, 28 33, 28 44, 19 50, 9 47"}
      - {colour: *pale, style: round, points: "3 62, 10 58, 19 64, 25 71, 20 77, 8 73"}
      - {colour: *green, style: round, points: "19 68, 26 64, 32 68, 32 76, 24 79, 19 76"}
      - {colour: *white, style: flat, points: "28 65, 32 59, 31 68"}
      - {colour: *white, style: flat, points: "31 69, 37 66, 32 73"}
      - {colour: *white, style: flat, points: "31 74, 37 75, 30 78"}
      - {colour: *cream, points: "50 68, 42 68, 43 76, 50 78"}
      - {colour: *cream, points: "50 61, 39 60, 41 68, 50 69"}
      - {colour: *cream, points: "50 52, 36 52, 38 61, 50 62"}
      - {colour: *cream, style: round, points: "48 39, 38 36, 29 41, 29 50, 38 55, 48 52"}
      - {colour: "#2c3040", points: "43 18, 33 14, 29 5, 28 16, 40 24"}
      - {colour: *dark, points: "40 22, 28 21, 33 26, 29 30, 35 31, 33 36, 41 34"}
      - {colour: *dark, points: "50 6, 47 16, 50 16"}
      - {colour: *pale, points: "50 13, 43 15, 39 22, 38 32, 42 40, 50 43"}
      - {colour: *ink, style: flat, points: "39 19, 49 24, 48 28, 40 26"}
      - {colour: *red, style: flat, points: "41 22, 47 24, 47 27, 41 25"}
      - {colour: *mouth, style: flat, points: "50 32, 40 30, 43 37, 50 39"}
      - {colour: *white, style: flat, points: "42 31, 45 32, 44 37"}
      - {colour: *white, style: flat, points: "47 32, 50 32, 48 35"}
      - {colour: *green, points: "50 25, 45 28, 41 30, 44 32, 50 33"}
      - {colour: *pale, style: line, points: "46 16, 44 10, 40 7, 37 9"}
