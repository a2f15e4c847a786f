/* The menu items that open the generator dialog. */

#include "studio/generate/lathe-generator-dialog.h"
#include "studio/lathe-actions.h"

static void
open_dialog (LatheWorkspace *workspace, int mode)
{
  lathe_generator_dialog_show (workspace, mode);
}

static gboolean
level_has_generator (LatheWorkspace *workspace, int mode)
{
  const LatheRuleSet *rules = lathe_workspace_get_rule_set (workspace);

  return rules != NULL && lathe_generator_find (rules->id, mode) != NULL;
}

static const LatheAction actions[] = {
  { "generate", N_ ("Generate Levels…"), "<Control><Shift>g", LATHE_MENU_ADD, open_dialog,
    .data = LATHE_GENERATE_NEW },
  { "shuffle", N_ ("Shuffle Board…"), NULL, LATHE_MENU_LEVEL, open_dialog, level_has_generator,
    .data = LATHE_GENERATE_SHUFFLE },
  { "vary-level", N_ ("Vary This Level…"), NULL, LATHE_MENU_LEVEL, open_dialog, level_has_generator,
    .data = LATHE_GENERATE_VARY },
  { NULL },
};

const LatheActionSet lathe_action_set_generate = { N_ ("Generators"), actions };
