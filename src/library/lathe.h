/* liblathe: plays the packs that Puzzle Lathe exports, by the same rules as the studio.
 *
 * Text is UTF-8. Cells are (x, y) from the top left. A pointer that a function returns is lent:
 * by a pack until it is closed, and by a play until that next changes. A pack may be shared
 * between threads; a play may not. Running out of memory aborts the program.
 *
 * Later releases may add functions, members at the end of a struct, and kinds of event. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define LATHE_LINKAGE extern "C"
#else
#define LATHE_LINKAGE extern
#endif

#ifdef __GNUC__
#define LATHE_API LATHE_LINKAGE __attribute__ ((visibility ("default")))
#else
#define LATHE_API LATHE_LINKAGE
#endif

typedef struct LathePack LathePack;
typedef struct LathePlay LathePlay;

/* Packs. On failure these give NULL, and put a static English sentence in *error unless that is
 * NULL. The bytes need not outlive the call. */

LATHE_API LathePack *lathe_pack_open (const char *path, const char **error);
LATHE_API LathePack *lathe_pack_open_memory (const void *bytes, size_t size, const char **error);
LATHE_API void lathe_pack_close (LathePack *pack);

LATHE_API size_t lathe_pack_count_levels (const LathePack *pack);

/* The pack's "title", "author" or "comment", or NULL. It is in the language, such as "fr" or
 * "pt_BR", if the designer gave that. The language may be NULL. */
LATHE_API const char *
lathe_pack_get_text (const LathePack *pack, const char *key, const char *language);

/* The same for a level, which also has "id", "rules", "hint" and "solution". */
LATHE_API const char *lathe_pack_get_level_text (const LathePack *pack,
                                                 size_t level,
                                                 const char *key,
                                                 const char *language);

/* The length of the level's solution, or -1 if it has none. */
LATHE_API int lathe_pack_get_par (const LathePack *pack, size_t level);

/* Playing. */

typedef enum
{
  LATHE_PLAY_PLAYING,
  LATHE_PLAY_WON,
  LATHE_PLAY_LOST,    /* or, among several seats, drawn */
  LATHE_PLAY_ILLEGAL, /* only as the answer to a move, which then changed nothing */
} LathePlayStatus;

/* Starts a level, counted from 0. A NULL seed is the level's own, under which its solution wins.
 * The play does not need the pack afterwards. */
LATHE_API LathePlay *
lathe_play_start (const LathePack *pack, size_t level, const uint64_t *seed, const char **error);
LATHE_API void lathe_play_free (LathePlay *play);

/* One move, written as in a solution: "U" in a maze, "2,1L" for pipes. */
LATHE_API LathePlayStatus lathe_play_move (LathePlay *play, const char *move);
/* Gives 0 if there is no move to take back. */
LATHE_API int lathe_play_undo (LathePlay *play);
LATHE_API void lathe_play_restart (LathePlay *play);

LATHE_API LathePlayStatus lathe_play_get_status (const LathePlay *play);
LATHE_API size_t lathe_play_count_turns (const LathePlay *play);

/* The moves that are legal now, one by one; NULL past the last. */
LATHE_API const char *lathe_play_get_legal_move (LathePlay *play, size_t index);

typedef enum
{
  LATHE_PLAY_HINT_FOUND,
  LATHE_PLAY_HINT_HOPELESS, /* proved: the level can no longer be won from here */
  LATHE_PLAY_HINT_UNKNOWN,
} LathePlayHint;

/* Looks, for a fraction of a second, for a way to win. *move is its first move, or NULL. */
LATHE_API LathePlayHint lathe_play_find_hint (LathePlay *play, const char **move);

/* Seats count from 0, and most games have one. The winner is -1 while there is none. */
LATHE_API int lathe_play_count_seats (const LathePlay *play);
LATHE_API int lathe_play_get_seat (const LathePlay *play);
LATHE_API int lathe_play_get_score (const LathePlay *play, int seat);
LATHE_API int lathe_play_get_winner (const LathePlay *play);

/* The game's own fields of `lathe play --json`, such as "action_points", "lives" or "cards". The
 * index picks an item of a list, and is 0 for anything else. -1 or NULL if there is no such thing.
 */
LATHE_API int lathe_play_get_number (const LathePlay *play, const char *name, size_t index);
LATHE_API const char *lathe_play_get_text (const LathePlay *play, const char *name, size_t index);

/* The room in play, as the seat whose turn it is may see it. */

LATHE_API const char *lathe_play_get_room (const LathePlay *play);
LATHE_API int lathe_play_get_width (const LathePlay *play);
LATHE_API int lathe_play_get_height (const LathePlay *play);

/* The cell's symbol, such as '#', and its height from 1 to 9. Both are 0 outside the room. */
LATHE_API char lathe_play_get_terrain (const LathePlay *play, int x, int y);
LATHE_API int lathe_play_get_elevation (const LathePlay *play, int x, int y);

/* Which of the 47 blob tiles fits a square cell: a bit for each neighbour of the same terrain,
 * clockwise from 1 for the one above. A corner counts only with both of its sides. */
LATHE_API int lathe_play_get_tile (const LathePlay *play, int x, int y);

typedef struct
{
  int id; /* stays the same while the room is in play */
  const char *type;
  int x;
  int y;
  int facing;   /* on squares: 0 up, 1 right, 2 down, 3 left */
  int state;    /* open, lit and so on: see the manual's page on this library */
  int offset_x; /* from the middle of the cell, in 256ths of a cell */
  int offset_y;
} LatheThing;

/* What is in the room, from the bottom up; NULL past the last. */
LATHE_API const LatheThing *lathe_play_get_thing (const LathePlay *play, size_t index);

/* A property of the thing with this id, or its default; NULL or 0 if it has none. A designer's own
 * type is the text "x-type". */
LATHE_API const char *lathe_play_get_thing_text (const LathePlay *play, int id, const char *name);
LATHE_API int lathe_play_get_thing_number (const LathePlay *play, int id, const char *name);

typedef struct
{
  /* "moved", "jumped", "turned", "changed", "fell", "caught", "taken", "appeared", "terrain",
   * "signal", "scored", "entered" or "noted". */
  const char *kind;
  int phase; /* events of one phase happen together */
  int thing; /* an id, or -1 */
  int from_x;
  int from_y;
  int to_x;
  int to_y;
  int value;
} LathePlayEvent;

/* What the last move did, in order; NULL past the last. */
LATHE_API const LathePlayEvent *lathe_play_get_event (const LathePlay *play, size_t index);
