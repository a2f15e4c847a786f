/* Reads the text round Sokoban boards: titles, authors, comments and stored solutions. */
#include <string.h>

#include "document/lathe-world.h"
#include "formats/sokoban/lathe-sokoban-private.h"

#define MAX_HEADING_LINES 3
#define MAX_KEY_LENGTH 24
#define MAX_TITLE_LENGTH 200
#define MAX_SOLUTION_LENGTH ((gsize) 1 << 22)

/* A line without its comment sign or the space round it. */
static LatheStretch
trim_line (const LatheLines *lines)
{
  LatheStretch line = { lines->start, lines->start + lines->length };

  while (line.start < line.end && (*line.start == ';' || g_ascii_isspace (*line.start)))
    line.start++;
  while (line.start < line.end && g_ascii_isspace (line.end[-1]))
    line.end--;
  return line;
}

static gboolean
is_empty (LatheStretch line)
{
  return line.start == line.end;
}

/* The colon of a line such as "Author: Ann", or NULL. */
static const char *
find_colon (LatheStretch line)
{
  for (const char *p = line.start; p < line.end && p - line.start <= MAX_KEY_LENGTH; p++)
    if (!g_ascii_isalpha (*p) && *p != ' ' && *p != '-')
      return *p == ':' && p > line.start ? p : NULL;
  return NULL;
}

/* What follows "KEY:", or NULL. */
static const char *
find_value (LatheStretch line, const char *key)
{
  const char *colon = find_colon (line);
  gsize length = strlen (key);

  if (colon != line.start + length || g_ascii_strncasecmp (line.start, key, length) != 0)
    return NULL;
  return colon + 1;
}

static gboolean
is_moves (LatheStretch line)
{
  gboolean has_letter = FALSE;

  for (const char *p = line.start; p < line.end; p++)
    if (strchr ("udlrUDLR", *p) != NULL)
      has_letter = TRUE;
    else if (!g_ascii_isdigit (*p) && strchr ("() ", *p) == NULL)
      return FALSE;
  return has_letter;
}

gboolean
lathe_sokoban_has_title_key (LatheStretch text)
{
  LatheLines lines;

  lathe_stretch_get_lines (text, &lines);
  while (lathe_lines_next (&lines))
    if (find_value (trim_line (&lines), "title") != NULL)
      return TRUE;
  return FALSE;
}

typedef struct
{
  const char *start;
  gsize n_lines;
  gboolean is_commented; /* it begins with a semicolon */
  gboolean has_data;     /* keys or moves, which usually follow their board */
  gboolean touches_next;
} Paragraph;

static Paragraph
find_last_paragraph (LatheStretch text)
{
  Paragraph last = { text.end };
  LatheLines lines;

  lathe_stretch_get_lines (text, &lines);
  while (lathe_lines_next (&lines))
    {
      LatheStretch line = trim_line (&lines);

      if (!is_empty (line))
        {
          if (!last.touches_next)
            last = (Paragraph){ lines.start, .is_commented = *lines.start == ';' };
          last.has_data |= last.n_lines > 0 && is_moves (line);
          last.has_data |= find_colon (line) != NULL && (last.n_lines == 0 || !last.is_commented);
          last.n_lines++;
        }
      last.touches_next = !is_empty (line);
    }
  return last;
}

const char *
lathe_sokoban_find_heading (LatheStretch gap, gboolean is_first, gboolean titles_lead)
{
  Paragraph last = find_last_paragraph (gap);
  gboolean touches_previous = !is_first && last.start == gap.start;
  LatheStretch paragraph = { last.start, gap.end };

  if (touches_previous && !last.touches_next)
    return gap.end;
  if (lathe_sokoban_has_title_key (paragraph))
    return titles_lead ? last.start : gap.end;
  if (last.n_lines > MAX_HEADING_LINES)
    return gap.end;
  if (last.has_data && (touches_previous || !(last.touches_next || last.n_lines == 1)))
    return gap.end;

  /* "; Part one: start" is a title, but "Author: Ann" on its own belongs to what came before. */
  return last.has_data && !last.is_commented && !last.touches_next ? gap.end : last.start;
}

typedef struct
{
  char *title;
  char *author;
  GPtrArray *comment; /* its lines */
} Notes;

static gboolean
take_value (char **slot, LatheStretch line, const char *key)
{
  const char *value = *slot == NULL ? find_value (line, key) : NULL;

  if (value != NULL)
    *slot = g_strstrip (g_strndup (value, line.end - value));
  return value != NULL;
}

static void
add_lines (Notes *self, LatheStretch text)
{
  LatheLines lines;

  lathe_stretch_get_lines (text, &lines);
  while (lathe_lines_next (&lines))
    {
      LatheStretch line = trim_line (&lines);
      const char *comment = find_value (line, "comment");
      GPtrArray *kept = self->comment;

      if (take_value (&self->title, line, "title") || take_value (&self->author, line, "author")
          || find_value (line, "comment-end") != NULL)
        continue;
      if (comment != NULL)
        line.start = comment;
      if (!is_empty (line) || (kept->len > 0 && *(char *) kept->pdata[kept->len - 1] != '\0'))
        g_ptr_array_add (kept, g_strchug (g_strndup (line.start, line.end - line.start)));
    }
}

/* Without a title of its own, the first line is that. With one, it may only repeat it. */
static void
take_first_line (Notes *self)
{
  const char *first = self->comment->len > 0 ? self->comment->pdata[0] : NULL;

  if (first != NULL && self->title == NULL && strlen (first) <= MAX_TITLE_LENGTH)
    self->title = g_strdup (first);
  if (first != NULL && g_strcmp0 (first, self->title) == 0)
    g_ptr_array_remove_index (self->comment, 0);
}

static void
store_notes (Notes *self, LatheValue **fields)
{
  g_autofree char *comment = NULL;

  g_ptr_array_add (self->comment, NULL);
  comment = g_strstrip (g_strjoinv ("\n", (char **) self->comment->pdata));
  lathe_value_set_text (fields, "title", self->title);
  lathe_value_set_text (fields, "author", self->author);
  lathe_value_set_text (fields, "comment", *comment != '\0' ? comment : NULL);

  g_ptr_array_unref (self->comment);
  g_free (self->author);
  g_free (self->title);
}

static LatheStretch
stretch_all (const char *text)
{
  return (LatheStretch){ text, text + strlen (text) };
}

static gboolean
mentions_solution (const char *line)
{
  g_autofree char *lower = g_ascii_strdown (line, -1);

  return strstr (lower, "solution") != NULL;
}

/* The moves that begin on the line at FIRST, and how many lines they take. */
static guint
gather_moves (const GPtrArray *lines, guint first, GString *moves)
{
  const char *line = lines->pdata[first];
  const char *colon = strrchr (line, ':');
  guint end = first;

  g_string_truncate (moves, 0);
  if (mentions_solution (line))
    {
      if (colon != NULL && is_moves (stretch_all (colon + 1)))
        g_string_append (moves, colon + 1);
      end++;
    }
  for (; end < lines->len && is_moves (stretch_all (lines->pdata[end])); end++)
    g_string_append (moves, lines->pdata[end]);
  return MAX (end - first, 1);
}

/* The shortest stored solution that wins becomes the level's. The others stay in the comment. */
static char *
take_solution (const LatheLevel *level, GPtrArray *lines)
{
  g_autoptr (GString) packed = g_string_new (NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (LatheWorld) world = NULL;
  char *best = NULL;
  guint best_first = 0;
  guint best_n_lines = 0;

  for (guint first = 0, n_lines; first < lines->len; first += n_lines)
    {
      g_auto (LatheMoves) moves = { 0 };
      const LatheGame *game;

      n_lines = gather_moves (lines, first, packed);
      if (packed->len == 0
          || !lathe_sokoban_expand (g_string_truncate (text, 0), packed->str, packed->len,
                                    MAX_SOLUTION_LENGTH))
        continue;

      world = world != NULL ? world : lathe_world_new_alone (level);
      game = lathe_world_get_game (world);
      if (game != NULL && lathe_moves_parse (&moves, game, text->str) == NULL
          && (best == NULL || moves.count < strlen (best))
          && lathe_moves_win (moves.items, moves.count, game))
        {
          g_free (best);
          best = lathe_moves_print (moves.items, moves.count, game);
          best_first = first;
          best_n_lines = n_lines;
        }
    }

  g_ptr_array_remove_range (lines, best_first, best_n_lines);
  return best;
}

void
lathe_sokoban_read_level_notes (LatheLevel *level, LatheStretch heading, LatheStretch after)
{
  Notes notes = { .comment = g_ptr_array_new_with_free_func (g_free) };
  g_autoptr (LatheLevel) bare = lathe_level_copy (level);
  g_autofree char *solution = NULL;
  gboolean has_heading;

  add_lines (&notes, heading);
  has_heading = notes.comment->len > 0;
  add_lines (&notes, after);

  /* Some collections put "; 12" right under each board. */
  if (has_heading || (!is_empty (after) && *after.start == ';'))
    take_first_line (&notes);

  solution = take_solution (bare, notes.comment);
  store_notes (&notes, lathe_level_edit_fields (level));
  lathe_value_set_text (lathe_level_edit_fields (level), "solution", solution);
}

void
lathe_sokoban_read_preamble (LatheProject *project, LatheStretch preamble)
{
  Notes notes = { .comment = g_ptr_array_new_with_free_func (g_free) };

  add_lines (&notes, preamble);
  for (guint i = 0; i < notes.comment->len; i++)
    {
      LatheStretch line = stretch_all (notes.comment->pdata[i]);

      take_value (&notes.title, line, "collection");
      take_value (&notes.title, line, "set");
      take_value (&notes.author, line, "copyright");
    }
  if (notes.comment->len > 0 && find_colon (stretch_all (notes.comment->pdata[0])) == NULL)
    take_first_line (&notes);
  store_notes (&notes, lathe_project_edit_fields (project));
}
