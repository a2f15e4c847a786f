/* A figure for each look of a character or an enemy. */

#include "render/expedition/lathe-expedition-art.h"

#define FLAT LATHE_SHAPE_FLAT
#define LINE LATHE_SHAPE_LINE
#define PAIRED LATHE_SHAPE_PAIRED
#define INK LATHE_FIGURE_INK
#define BODY "M-23 46 Q-25 10 0 8 Q25 10 23 46Z"

/* clang-format off */

static const LatheShape knight[] = {
  { 0xeef2f8, "M31 22 31 -26 36 -35 41 -26 41 22Z" },
  { 0xf5c211, "R26 20 20 6 R33 26 6 12" },
  { 0x9aa7bd, BODY },
  { 0xe0403a, "M2 -30 Q0 -52 -26 -44 Q-12 -40 -10 -28Z" },
  { 0xcfd8e6, "M-21 -10 Q-21 -34 0 -34 Q21 -34 21 -10 L19 10 Q0 18 -19 10Z" },
  { INK, "R-13 -14 30 7 R0 -12 6 18", FLAT },
  { 0x3577d4, "M-40 12 -6 12 -6 30 Q-8 42 -23 48 Q-38 42 -40 30Z" },
  { 0xf5c211, "M-23 18 -23 40 M-32 26 -14 26", LINE },
  { 0 },
};

static const LatheShape archer[] = {
  { 0x3f8f4f, BODY },
  { 0x4fa85c, "M-24 -4 Q-28 -28 -16 -46 Q26 -36 24 -4 Q20 16 0 16 Q-20 16 -24 -4Z" },
  { 0xd9a273, "E3 -5 15 15" },
  { INK, "E-2 -6 2 3 E10 -6 2 3", FLAT },
  { 0x7a4a26, "M-16 20 16 42 M29 -18 Q56 14 29 46", LINE },
  { 0xf4ead2, "R28 -18 2 64", FLAT },
  { 0xd9a273, "O40 15 5" },
  { 0 },
};

static const LatheShape mage[] = {
  { 0x7a4a26, "M36 46 36 -14", LINE },
  { 0x6fdcff, "O36 -20 8" },
  { 0x7d55c7, BODY },
  { 0xf6cfa8, "E0 -3 17 16" },
  { 0xf7f5f0, "M-16 3 Q2 9 16 3 Q14 22 2 32 Q-12 22 -16 3Z" },
  { 0x6a41b8, "M-29 -12 -15 -19 -10 -40 -22 -48 4 -46 16 -19 29 -12 Q0 -6 -29 -12Z" },
  { 0xf5c211, "M0 -34 3 -28 9 -26 3 -23 1 -17 -2 -23 -8 -25 -2 -28Z", FLAT },
  { INK, "E-4 -2 2 3 E8 -2 2 3", FLAT },
  { 0 },
};

static const LatheShape healer[] = {
  { 0x7a4a26, "M35 46 35 -12", LINE },
  { 0x5cc46a, "M35 -10 Q18 -24 35 -42 Q52 -24 35 -10Z" },
  { 0x5a3422, "O0 -12 24" },
  { 0xf6f1e4, BODY },
  { 0xb97b52, "E2 -7 17 17" },
  { 0x5a3422, "M-18 -10 Q-14 -30 4 -28 Q20 -26 20 -12 Q4 -24 -18 -10Z", FLAT },
  { 0xff9ec4, "O-14 -28 5 O-1 -33 5 O12 -29 5" },
  { INK, "E-3 -6 2 3 E9 -6 2 3", FLAT },
  { 0x3fa552, "R-3 19 7 21 R-10 26 21 7", FLAT },
  { 0 },
};

static const LatheShape rogue[] = {
  { 0x4a4f66, BODY },
  { 0x5c637f, "M-24 -4 Q-24 -34 0 -40 Q24 -34 24 -4 Q20 16 0 16 Q-20 16 -24 -4Z" },
  { 0xf0c49c, "E2 -6 16 15" },
  { 0xc9353c, "M-16 -2 20 -2 Q16 16 2 22 Q-12 16 -16 -2Z" },
  { INK, "M-8 -12 -2 -9 M12 -12 6 -9", LINE },
  { 0xeef2f8, "M26 28 Q30 6 45 -2 Q44 18 34 31Z" },
  { 0xf0c49c, "O28 33 6" },
  { 0 },
};

static const LatheShape beast[] = {
  { 0x7d8494, "M-28 14 Q-50 6 -44 -20 Q-34 -6 -22 2Z" },
  { 0x8f97a8, "M-32 46 -32 14 Q-26 -4 6 -4 L24 10 22 46 11 46 8 28 -16 28 -21 46Z" },
  { 0xa6aebe, "M-4 -6 -2 -38 10 -26 20 -38 26 -18 47 -8 44 4 22 14 4 12Z" },
  { 0xffffff, "M26 3 30 11 33 2 37 8 40 1Z", FLAT },
  { 0xffd43b, "M14 -16 25 -11 16 -7Z" },
  { INK, "O45 -7 4", FLAT },
  { 0 },
};

static const LatheShape bug[] = {
  { 0x6e3620, "M14 30 32 34 38 46 M10 34 22 46", LINE | PAIRED },
  { 0xb5562b, "O-12 4 10 O-18 -12 9 O-12 -27 8 O1 -33 7" },
  { 0xffd43b, "M6 -39 Q24 -36 20 -18 Q14 -28 5 -27Z" },
  { 0xcf6a35, "E0 25 25 17" },
  { 0xe08044, "M24 20 Q18 0 32 -8 L35 6 44 -4 Q52 16 24 20Z", PAIRED },
  { 0xffffff, "O8 23 6", PAIRED },
  { INK, "O-6 24 3 O10 24 3", FLAT },
  { 0 },
};

static const LatheShape blob[] = {
  { 0x57c7a0, "M-38 38 Q-42 4 -12 -10 Q0 -16 2 -26 Q10 -12 20 -4 Q42 12 38 38 Q36 47 0 46 "
              "Q-36 47 -38 38Z" },
  { 0xc4f5e2, "E-21 10 5 7", FLAT },
  { 0xffffff, "E-1 16 7 8 E19 16 7 8" },
  { INK, "O1 17 3 O21 17 3", FLAT },
  { INK, "M1 33 Q9 38 17 33", LINE },
  { 0 },
};

static const LatheShape spirit[] = {
  { 0xa8dcff, "M-28 0 Q-30 -28 -8 -46 L-4 -32 8 -44 Q30 -26 28 0 L40 12 26 16 28 42 15 32 3 44 "
              "-9 32 -26 44 -25 16 -40 10Z" },
  { 0xe9f7ff, "E2 -4 18 20", FLAT },
  { 0x27408b, "E-5 -8 4 7 E11 -8 4 7 E3 9 4 5", FLAT },
  { 0 },
};

static const LatheShape giant[] = {
  { 0xf4ead2, "M12 -30 Q28 -30 28 -48 Q36 -26 18 -18Z", PAIRED },
  { 0x8a7a68, "R6 28 18 19", PAIRED },
  { 0xa3927c, "M-32 -8 Q-22 -38 0 -38 Q22 -38 32 -8 L26 34 -26 34Z" },
  { 0x8a7a68, "M28 -12 Q48 -4 47 30 Q38 40 28 30Z", PAIRED },
  { 0xd6c6ac, "E0 16 16 14", FLAT },
  { 0xffd43b, "M4 -18 16 -23 14 -14Z", PAIRED },
  { INK, "R-14 -9 28 9", FLAT },
  { 0xffffff, "M5 0 9 -12 13 0Z", FLAT | PAIRED },
  { 0 },
};

static const LatheShape serpent[] = {
  { 0x9a9a2e, "M-28 36 Q-48 30 -44 8 Q-38 24 -24 26Z E0 36 33 11" },
  { 0xb5b53a, "E-2 23 25 10" },
  { 0xc9c94a, "M-12 24 Q-2 6 -14 -12 Q-24 -40 6 -42 Q28 -42 36 -26 Q30 -14 8 -16 Q22 8 10 25Z" },
  { 0xe0403a, "M34 -22 42 -17 47 -20 M42 -17 44 -11", LINE },
  { 0x77771f, "M-7 -18 -2 -11 -7 -6 -11 -12Z M2 2 7 8 2 15 -2 8Z", FLAT },
  { 0xffffff, "O14 -31 5" },
  { INK, "E15 -31 2 4", FLAT },
  { 0 },
};

/* clang-format on */

const LatheShape *
lathe_expedition_get_portrait (int look)
{
  /* In the order of the schema's choices. */
  static const LatheShape *const looks[] = { knight, archer, mage,   healer, rogue,  beast,
                                             bug,    blob,   spirit, giant,  serpent };

  return looks[CLAMP (look, 0, (int) G_N_ELEMENTS (looks) - 1)];
}
