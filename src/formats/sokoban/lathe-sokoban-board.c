/* Tells Sokoban boards from the prose round them, and turns one into a maze level. */
#include <string.h>

#include "formats/lathe-json.h"
#include "formats/sokoban/lathe-sokoban-private.h"

#define MAX_BOARD_TEXT ((gsize) (LATHE_MAX_SIDE + 1) * (LATHE_MAX_SIDE + 1))
#define TAB_WIDTH 8
#define NO_BREAK_SPACE "\xc2\xa0"

enum
{
  FLOOR = 1 << 0,
  WALL = 1 << 1,
  PLAYER = 1 << 2,
  BOX = 1 << 3,
  GOAL = 1 << 4,
  PACKING = 1 << 5, /* run lengths and brackets; from here on, text that must be written out */
  BREAK = 1 << 6,
  PIECE = PLAYER | BOX | GOAL,
};

static const guint8 meanings[256] = {
  [' '] = FLOOR,
  ['-'] = FLOOR,
  ['_'] = FLOOR,
  ['\t'] = FLOOR | PACKING,
  ['#'] = WALL,
  ['.'] = GOAL,
  ['@'] = PLAYER,
  ['p'] = PLAYER,
  ['+'] = PLAYER | GOAL,
  ['P'] = PLAYER | GOAL,
  ['$'] = BOX,
  ['b'] = BOX,
  ['*'] = BOX | GOAL,
  ['B'] = BOX | GOAL,
  ['0' ... '9'] = PACKING,
  ['('] = PACKING,
  [')'] = PACKING,
  ['|'] = BREAK,
};

static inline guint
get_meaning (char c)
{
  return meanings[(guchar) c];
}

/* Boards pasted from a web page come with these. */
static inline gboolean
is_no_break_space (const char *p, const char *end)
{
  return end - p >= 2 && memcmp (p, NO_BREAK_SPACE, 2) == 0;
}

typedef enum
{
  ROW_NONE,
  ROW_DOUBTFUL, /* a row if it lies between rows; else prose such as "1." or "-----" */
  ROW_CERTAIN,
} RowKind;

static RowKind
classify_line (const char *p, const char *end, guint *content)
{
  guint first = 0;
  guint last = 0;
  guint all = 0;
  gsize n_walls = 0;

  while (end > p && (end[-1] == ' ' || end[-1] == '\t'))
    end--;
  if (p == end || (end[-1] >= '0' && end[-1] <= '9'))
    return ROW_NONE;

  for (; p < end; p++)
    {
      guint meaning = get_meaning (*p);

      if (meaning & (WALL | PIECE))
        {
          first = first != 0 ? first : meaning;
          last = meaning;
          n_walls += meaning == WALL;
        }
      else if (meaning == 0)
        {
          if (!is_no_break_space (p++, end))
            return ROW_NONE;
          meaning = PACKING;
        }
      all |= meaning;
    }

  /* Such as the title "B" or "1." between two boards. */
  if (n_walls == 0 && (g_ascii_isalpha (end[-1]) || (end[-1] == '.' && (all & FLOOR) == 0)))
    return ROW_NONE;

  *content = all;
  if ((first == WALL || first == (BOX | GOAL)) && (last == WALL || last == (BOX | GOAL)))
    return ROW_CERTAIN;
  return n_walls >= 2 ? ROW_CERTAIN : ROW_DOUBTFUL;
}

/* A lone line of # is a rule under a heading, not a level. */
static gboolean
is_board (gsize n_rows, guint content)
{
  if ((content & WALL) == 0)
    return FALSE;
  if (n_rows > 1 || (content & BREAK))
    return (content & PLAYER) || (n_rows > 2 && (content & (PIECE | FLOOR)))
           || n_rows > LATHE_MAX_SIDE || ((content & BREAK) && (content & PIECE));
  return (content & PIECE) == PIECE;
}

gboolean
lathe_sokoban_find_board (LatheLines *lines, LatheStretch *board)
{
  gsize first_number = 0;
  gsize n_rows = 0;
  guint content = 0;

  /* One row too many is enough to have it refused. */
  while (n_rows <= LATHE_MAX_SIDE && lathe_lines_next (lines))
    {
      guint row_content = 0;
      RowKind kind = classify_line (lines->start, lines->start + lines->length, &row_content);

      if (kind == ROW_NONE && n_rows > 0)
        {
          if (is_board (n_rows, content))
            return TRUE;
          n_rows = content = 0;
        }
      else if (kind == ROW_CERTAIN)
        {
          if (n_rows == 0)
            {
              board->start = lines->start;
              first_number = lines->number;
            }
          board->end = lines->next;
          n_rows = lines->number - first_number + 1;
        }
      content |= n_rows > 0 ? row_content : 0;
    }
  return n_rows > 0 && is_board (n_rows, content);
}

/* Makes all that follows START appear COUNT times. */
static gboolean
repeat_tail (GString *out, gsize start, guint64 count, gsize max)
{
  gsize length = out->len - start;
  guint64 total = length * count;

  if (start + total > max)
    return FALSE;

  g_string_set_size (out, start + total);
  for (gsize done = length; done < total; done *= 2)
    memcpy (out->str + start + done, out->str + start, MIN (done, total - done));
  return TRUE;
}

gboolean
lathe_sokoban_expand (GString *out, const char *text, gsize length, gsize max)
{
  struct
  {
    gsize start;
    guint64 count;
  } groups[LATHE_MAX_DEPTH];
  guint depth = 0;
  guint64 count = 0;

  for (const char *p = text; p < text + length; p++)
    {
      gboolean fits = TRUE;

      if (*p >= '0' && *p <= '9')
        {
          count = MIN (count * 10 + (*p - '0'), max + 1);
          continue;
        }

      if (*p == '(' && (fits = depth < LATHE_MAX_DEPTH))
        {
          groups[depth].start = out->len;
          groups[depth++].count = MAX (count, 1);
        }
      else if (*p == ')' && depth > 0)
        {
          depth--;
          fits = repeat_tail (out, groups[depth].start, groups[depth].count, max);
        }
      else if (*p != '(' && *p != ')')
        {
          g_string_append_c (out, *p);
          fits = count > 1 ? repeat_tail (out, out->len - 1, count, max) : out->len <= max;
        }

      if (!fits)
        return FALSE;
      count = 0;
    }
  return TRUE;
}

/* Tabs and no-break spaces become spaces, and | a line end. */
static gboolean
append_plain (GString *out, const GString *row)
{
  const char *end = row->str + row->len;
  gsize column = 0;

  for (const char *p = row->str; p < end && out->len <= MAX_BOARD_TEXT; p++)
    if (*p == '|')
      {
        g_string_append (out, p + 1 < end ? "\n" : "");
        column = 0;
      }
    else if (*p == '\t')
      do
        g_string_append_c (out, ' ');
      while (++column % TAB_WIDTH != 0);
    else if (is_no_break_space (p, end))
      {
        g_string_append_c (out, ' ');
        p++;
        column++;
      }
    else
      {
        gsize length = 1 + strcspn (p + 1, "|\t" NO_BREAK_SPACE);

        g_string_append_len (out, p, length);
        p += length - 1;
        column += length;
      }
  g_string_append_c (out, '\n');
  return out->len <= MAX_BOARD_TEXT;
}

typedef struct
{
  LatheStretch rows;
  GString *unpacked; /* holds the rows, if they had to be written out */
  gsize indent;
  gsize width;
  gsize height;
} Board;

static void
board_clear (Board *self)
{
  if (self->unpacked != NULL)
    g_string_free (self->unpacked, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Board, board_clear)

static gboolean
unpack (Board *self, GError **error)
{
  g_autoptr (GString) row = NULL;
  LatheLines lines;
  guint content = 0;

  for (const char *p = self->rows.start; p < self->rows.end; p++)
    content |= get_meaning (*p) | (*p & 0x80);
  if (content < PACKING)
    return TRUE;

  row = g_string_new (NULL);
  self->unpacked = g_string_new (NULL);
  lathe_stretch_get_lines (self->rows, &lines);
  while (lathe_lines_next (&lines))
    if (!lathe_sokoban_expand (g_string_truncate (row, 0), lines.start, lines.length,
                               MAX_BOARD_TEXT)
        || !append_plain (self->unpacked, row))
      return lathe_format_check_side (G_MAXSIZE, error);

  self->rows = (LatheStretch){ self->unpacked->str, self->unpacked->str + self->unpacked->len };
  return TRUE;
}

/* Each object is four values in a project file, and a cell has two at most. */
static gboolean
check_objects (LatheStretch rows, GError **error)
{
  LatheJsonVisit objects = { 0 };

  if (8 * (rows.end - rows.start) > LATHE_MAX_VALUES)
    for (const char *p = rows.start; p < rows.end; p++)
      objects.n_values +=
        4 * (((get_meaning (*p) & GOAL) != 0) + ((get_meaning (*p) & (PLAYER | BOX)) != 0));
  return lathe_json_check_size (&objects, NULL, error);
}

static gboolean
open_board (Board *self, LatheStretch text, GError **error)
{
  LatheLines lines;
  gsize right = 0;

  *self = (Board){ .rows = text, .indent = G_MAXSIZE };
  if (!unpack (self, error))
    return FALSE;

  lathe_stretch_get_lines (self->rows, &lines);
  while (lathe_lines_next (&lines))
    {
      gsize start = 0;
      gsize end = lines.length;

      while (end > 0 && get_meaning (lines.start[end - 1]) == FLOOR)
        end--;
      while (start < end && get_meaning (lines.start[start]) == FLOOR)
        start++;
      self->indent = end > 0 ? MIN (self->indent, start) : self->indent;
      right = MAX (right, end);
    }
  self->width = right - MIN (self->indent, right);
  self->height = lines.number;

  return lathe_format_check_side (MAX (self->width, self->height), error)
         && check_objects (self->rows, error);
}

gboolean
lathe_sokoban_measure_board (LatheStretch text, guint64 *total_size, GError **error)
{
  g_auto (Board) board = { 0 };

  if (!open_board (&board, text, error))
    return FALSE;

  *total_size += MAX (board.width * board.height, (gsize) (board.rows.end - board.rows.start));
  return lathe_format_check_unpacked_size (*total_size, error);
}

/* What a flood may add to a cell's meaning. */
#define OUTSIDE (1 << 7)

/* The cells have a margin of one, so that the outside is all of a piece. */
typedef struct
{
  guint8 *cells;
  gsize stride;
  gsize count;
} Plan;

/* Gives OUTSIDE, or takes it from, all that can be walked to from START. */
static void
flood (Plan *plan, guint32 start, guint8 outside)
{
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (guint32));
  const gint32 steps[] = { -1, 1, -(gint32) plan->stride, (gint32) plan->stride };

  plan->cells[start] ^= OUTSIDE;
  g_array_append_val (stack, start);
  while (stack->len > 0)
    {
      guint32 cell = g_array_index (stack, guint32, --stack->len);

      for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
        {
          guint32 next = cell + steps[i];

          /* Only the outside goes on past the end of a row, where cells mean nothing. */
          if (next < plan->count && plan->cells[next] != WALL
              && (plan->cells[next] & OUTSIDE) != outside
              && (outside || plan->cells[next] != OUTSIDE))
            {
              plan->cells[next] ^= OUTSIDE;
              g_array_append_val (stack, next);
            }
        }
    }
}

static void
draw_plan (Plan *plan, const Board *board)
{
  LatheLines lines;

  plan->stride = board->width + 2;
  plan->count = plan->stride * (board->height + 2);
  plan->cells = g_malloc0 (plan->count);

  lathe_stretch_get_lines (board->rows, &lines);
  while (lathe_lines_next (&lines))
    for (gsize x = 0; x < board->width && board->indent + x < lines.length; x++)
      plan->cells[lines.number * plan->stride + 1 + x] =
        get_meaning (lines.start[board->indent + x]);

  flood (plan, 0, OUTSIDE);

  /* Where the walls have a gap, what the player can reach is floor all the same. */
  for (gsize i = 0; i < plan->count; i++)
    if ((plan->cells[i] & (PLAYER | OUTSIDE)) == (PLAYER | OUTSIDE))
      flood (plan, i, 0);
}

static void
add_objects (LatheLevel *level, const Plan *plan, guint piece, const char *type)
{
  LatheValue **objects = lathe_level_edit_objects (level);

  for (gsize i = 0; i < plan->count; i++)
    if (plan->cells[i] & piece)
      lathe_value_append (
        objects, lathe_object_new (type, LATHE_CELL (i % plan->stride - 1, i / plan->stride - 1)));
}

LatheLevel *
lathe_sokoban_build_board (LatheStretch text, const char *id, GError **error)
{
  g_auto (Board) board = { 0 };
  LatheLevel *level;
  Plan plan;

  if (!open_board (&board, text, error))
    return NULL;

  draw_plan (&plan, &board);
  level = lathe_level_new (id, "maze", board.width, board.height);
  for (gsize y = 0; y < board.height; y++)
    {
      const guint8 *cells = plan.cells + (y + 1) * plan.stride + 1;
      char *row = lathe_cells_edit_row (lathe_level_edit_terrain_cells (level), y);

      for (gsize x = 0; x < board.width; x++)
        row[x] = cells[x] == WALL ? '#' : (cells[x] & (OUTSIDE | PIECE)) == OUTSIDE ? ' ' : '.';
    }

  add_objects (level, &plan, PLAYER, "player");
  add_objects (level, &plan, BOX, "crate");
  add_objects (level, &plan, GOAL, "target");
  g_free (plan.cells);
  return level;
}
