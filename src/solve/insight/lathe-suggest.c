/* Searches small edits, and keeps the best few. */
#include "solve/insight/lathe-suggest.h"

#include "solve/insight/lathe-design-checks.h"
#include "solve/insight/lathe-intended.h"
#include "solve/insight/lathe-tweak.h"

#define UNFIT G_MININT

typedef struct
{
  LatheTrials *trials;
  const LatheProject *project;
  LatheWish wish;
  const char *shortcut;
  LatheMeter *meter;
  GArray *best;
  int to_beat;          /* the merit of the best single edit, while pairs are tried */
  const char *leftover; /* a shortcut that the first edit of a pair leaves, or NULL */
} Suggesting;

static void
clear_suggestion (gpointer data)
{
  LatheSuggestion *suggestion = data;

  lathe_level_unref (suggestion->level);
  g_free (suggestion->description);
}

static int
rate (LatheWish wish, LatheTrial trial)
{
  switch (wish)
    {
    case LATHE_WISH_HARDER:
      return trial.effect == LATHE_EFFECT_LONGER ? trial.moves : UNFIT;
    case LATHE_WISH_EASIER:
      return trial.effect == LATHE_EFFECT_SHORTER && trial.moves > 0 ? -trial.moves : UNFIT;
    default:
      /* The longest keeps the most of the puzzle, and leaves the fewest other shortcuts. */
      return trial.moves > 0 ? trial.moves : UNFIT;
    }
}

/* Replays, which rule out most edits before any search. */
static gboolean
closes_shortcut (Suggesting *self, const LatheLevel *edited)
{
  g_autoptr (LatheWorld) world = lathe_trials_new_world (self->trials, edited);
  const LatheGame *game = lathe_world_get_game (world);
  const char *intended = lathe_world_get_intended (world);

  return game != NULL && intended != NULL && lathe_text_wins (intended, game, NULL)
         && !lathe_text_wins (self->shortcut, game, NULL)
         && (self->leftover == NULL || !lathe_text_wins (self->leftover, game, NULL));
}

static gboolean
are_alike (const LatheSuggestion *a, const LatheSuggestion *b)
{
  return lathe_cell_equal (a->cells[0], b->cells[0]) || lathe_level_equal (a->level, b->level);
}

/* Takes over @suggestion. One for each cell, so that the few that are offered differ. */
static void
offer (Suggesting *self, LatheSuggestion suggestion)
{
  guint place = 0;

  for (; place < self->best->len
         && g_array_index (self->best, LatheSuggestion, place).merit >= suggestion.merit;
       place++)
    if (are_alike (&g_array_index (self->best, LatheSuggestion, place), &suggestion))
      {
        clear_suggestion (&suggestion);
        return;
      }

  g_array_insert_val (self->best, place, suggestion);
  for (guint i = self->best->len; --i > place;)
    if (are_alike (&g_array_index (self->best, LatheSuggestion, i), &suggestion))
      g_array_remove_index (self->best, i);
  if (self->best->len > LATHE_MAX_SUGGESTIONS)
    g_array_set_size (self->best, LATHE_MAX_SUGGESTIONS);
}

static LatheCell
get_destination (const LatheTweak *tweak)
{
  return tweak != NULL && tweak->kind == LATHE_TWEAK_MOVE ? tweak->to : LATHE_NO_CELL;
}

/* @level has had the tweak @first, or else that is NULL. FALSE if it stays unsettled. */
static gboolean
try_tweak (Suggesting *self,
           const LatheLevel *level,
           const LatheTweak *first,
           const LatheTweak *tweak,
           guint64 max_states)
{
  g_autoptr (LatheLevel) edited = lathe_level_copy (level);
  LatheSuggestion suggestion = { .cells = { tweak->cell,
                                            first != NULL ? first->cell : LATHE_NO_CELL,
                                            get_destination (tweak), get_destination (first) } };

  lathe_tweak_apply (tweak, edited, self->project);
  if (self->wish == LATHE_WISH_NO_SHORTCUT && !closes_shortcut (self, edited))
    return TRUE;

  suggestion.trial = lathe_trials_try (
    self->trials, edited, first == NULL ? lathe_tweak_get_painted_cell (tweak) : LATHE_NO_CELL,
    max_states, self->meter);
  suggestion.merit = rate (self->wish, suggestion.trial);
  if (suggestion.merit <= self->to_beat)
    return suggestion.trial.effect != LATHE_EFFECT_UNSETTLED || suggestion.trial.moves >= 0;

  suggestion.level = g_steal_pointer (&edited);
  suggestion.description = lathe_tweak_describe (tweak, level, self->project);
  if (first != NULL)
    {
      g_autofree char *before =
        lathe_tweak_describe (first, lathe_trials_get_level (self->trials), self->project);
      g_autofree char *after = suggestion.description;

      suggestion.description = g_strconcat (before, "\n", after, NULL);
    }
  offer (self, suggestion);
  return TRUE;
}

static void
try_singles (Suggesting *self, const GArray *tweaks)
{
  g_autofree gboolean *settled = g_new0 (gboolean, tweaks->len);

  for (guint64 max_states = LATHE_FIRST_ROUND; max_states > 0;
       max_states = lathe_round_get_next (max_states))
    for (guint i = 0; i < tweaks->len && lathe_meter_poll (self->meter); i++)
      if (!settled[i])
        settled[i] = try_tweak (self, lathe_trials_get_level (self->trials), NULL,
                                &g_array_index (tweaks, LatheTweak, i), max_states);
}

static gboolean
leaves_a_shortcut (const Suggesting *self)
{
  const LatheWorld *world = lathe_trials_get_world (self->trials);
  guint length;

  return self->wish == LATHE_WISH_NO_SHORTCUT && self->best->len > 0
         && lathe_text_wins (lathe_world_get_intended (world), lathe_world_get_game (world),
                             &length)
         && g_array_index (self->best, LatheSuggestion, 0).trial.moves < (int) length;
}

static void
try_seconds (Suggesting *self, const LatheTweak *first)
{
  g_autoptr (LatheLevel) level = lathe_level_copy (lathe_trials_get_level (self->trials));
  g_autoptr (LatheVerdict) verdict = NULL;
  g_autoptr (GArray) seconds = NULL;

  lathe_tweak_apply (first, level, self->project);

  /* If single edits close the shortcut, a pair is one of them and one that closes the next. */
  if (self->to_beat != UNFIT)
    {
      g_autoptr (LatheWorld) world = NULL;

      if (!closes_shortcut (self, level))
        return;
      world = lathe_trials_new_world (self->trials, level);
      verdict =
        lathe_solve_metered (world, (LatheSolveOptions){ 0 }, LATHE_FIRST_ROUND, self->meter);
      self->leftover = verdict->solution;
    }

  seconds = lathe_tweaks_list (level, self->project);
  for (guint i = 0; i < seconds->len && lathe_meter_poll (self->meter); i++)
    try_tweak (self, level, first, &g_array_index (seconds, LatheTweak, i), LATHE_FIRST_ROUND);
  self->leftover = NULL;
}

static void
try_pairs (Suggesting *self, const GArray *tweaks)
{
  if (self->best->len > 0)
    self->to_beat = g_array_index (self->best, LatheSuggestion, 0).merit;

  for (guint i = 0; i < tweaks->len && lathe_meter_poll (self->meter)
                    && (self->best->len < LATHE_MAX_SUGGESTIONS || leaves_a_shortcut (self));
       i++)
    try_seconds (self, &g_array_index (tweaks, LatheTweak, i));
}

GArray *
lathe_suggest (LatheTrials *trials, LatheWish wish, const char *shortcut, LatheMeter *meter)
{
  const LatheProject *project = lathe_world_get_project (lathe_trials_get_world (trials));
  g_autoptr (GArray) tweaks = lathe_tweaks_list (lathe_trials_get_level (trials), project);
  Suggesting self = { trials,   project, wish,
                      shortcut, meter,   g_array_new (FALSE, FALSE, sizeof (LatheSuggestion)),
                      UNFIT };

  g_array_set_clear_func (self.best, clear_suggestion);
  try_singles (&self, tweaks);
  if (self.best->len == 0 || leaves_a_shortcut (&self))
    try_pairs (&self, tweaks);
  return self.best;
}

static void
add_line (GString *text, char *taken)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", taken);
  g_free (taken);
}

char *
lathe_suggestion_review (const LatheSuggestion *suggestion, LatheTrials *trials, LatheMeter *meter)
{
  g_autoptr (LatheWorld) world = lathe_trials_new_world (trials, suggestion->level);
  g_autoptr (LatheVerdict) verdict =
    lathe_solve_metered (world, (LatheSolveOptions){ 0 }, G_MAXUINT64, meter);
  g_autoptr (GArray) reports = lathe_checks_run (world, verdict, NULL, meter);
  const char *intended = lathe_world_get_intended (world);
  GString *text = g_string_new (NULL);
  guint length, n_failed = 0;

  if (intended != NULL && !lathe_text_wins (intended, lathe_world_get_game (world), &length))
    add_line (text, g_strdup (_ ("The intended solution no longer wins")));
  else if (intended != NULL)
    add_line (text, g_strdup ((int) length > suggestion->trial.moves
                                ? _ ("The intended solution works, but a shortcut remains")
                                : _ ("The intended solution works, with no shortcut")));

  for (guint i = 0; i < reports->len; i++)
    n_failed += g_array_index (reports, LatheCheckReport, i).result == LATHE_CHECK_FAILED;
  if (n_failed > 0)
    add_line (
      text, g_strdup_printf (ngettext ("%u design check fails", "%u design checks fail", n_failed),
                             n_failed));
  return g_string_free (text, text->len == 0);
}
