/* Searches small edits, and keeps the best few. */
#include "solve/insight/lathe-suggest.h"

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

/* Two replays, which rule out most edits before any search. */
static gboolean
closes_shortcut (Suggesting *self, const LatheLevel *edited)
{
  g_autoptr (LatheWorld) world = lathe_trials_new_world (self->trials, edited);
  const LatheGame *game = lathe_world_get_game (world);
  const char *intended = lathe_world_get_intended (world);

  return game != NULL && intended != NULL && lathe_text_wins (intended, game, NULL)
         && !lathe_text_wins (self->shortcut, game, NULL);
}

/* Takes over @suggestion. One for each cell, so that the few that are offered differ. */
static void
offer (Suggesting *self, LatheSuggestion suggestion)
{
  guint place = 0;

  for (; place < self->best->len
         && g_array_index (self->best, LatheSuggestion, place).merit >= suggestion.merit;
       place++)
    if (lathe_cell_equal (g_array_index (self->best, LatheSuggestion, place).cells[0],
                          suggestion.cells[0]))
      {
        clear_suggestion (&suggestion);
        return;
      }

  g_array_insert_val (self->best, place, suggestion);
  for (guint i = self->best->len; --i > place;)
    if (lathe_cell_equal (g_array_index (self->best, LatheSuggestion, i).cells[0],
                          suggestion.cells[0]))
      g_array_remove_index (self->best, i);
  if (self->best->len > LATHE_MAX_SUGGESTIONS)
    g_array_set_size (self->best, LATHE_MAX_SUGGESTIONS);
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
                                            first != NULL ? first->cell : LATHE_NO_CELL } };

  lathe_tweak_apply (tweak, edited, self->project);
  if (self->wish == LATHE_WISH_NO_SHORTCUT && !closes_shortcut (self, edited))
    return TRUE;

  suggestion.trial = lathe_trials_try (
    self->trials, edited, first == NULL ? lathe_tweak_get_painted_cell (tweak) : LATHE_NO_CELL,
    max_states, self->meter);
  suggestion.merit = rate (self->wish, suggestion.trial);
  if (suggestion.merit == UNFIT)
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

static void
try_pairs (Suggesting *self, const GArray *tweaks)
{
  for (guint i = 0;
       i < tweaks->len && self->best->len < LATHE_MAX_SUGGESTIONS && lathe_meter_poll (self->meter);
       i++)
    {
      const LatheTweak *first = &g_array_index (tweaks, LatheTweak, i);
      g_autoptr (LatheLevel) level = lathe_level_copy (lathe_trials_get_level (self->trials));
      g_autoptr (GArray) seconds = NULL;

      lathe_tweak_apply (first, level, self->project);
      seconds = lathe_tweaks_list (level, self->project);
      for (guint j = 0; j < seconds->len && lathe_meter_poll (self->meter); j++)
        try_tweak (self, level, first, &g_array_index (seconds, LatheTweak, j), LATHE_FIRST_ROUND);
    }
}

GArray *
lathe_suggest (LatheTrials *trials, LatheWish wish, const char *shortcut, LatheMeter *meter)
{
  const LatheProject *project = lathe_world_get_project (lathe_trials_get_world (trials));
  g_autoptr (GArray) tweaks = lathe_tweaks_list (lathe_trials_get_level (trials), project);
  Suggesting self = { trials,   project, wish,
                      shortcut, meter,   g_array_new (FALSE, FALSE, sizeof (LatheSuggestion)) };

  g_array_set_clear_func (self.best, clear_suggestion);
  try_singles (&self, tweaks);
  if (self.best->len == 0)
    try_pairs (&self, tweaks);
  return self.best;
}
