/* Adds a solved pipes board of a usual size, whose pieces need only be edited and shuffled. */

#include "rules/pipes/lathe-pipes.h"
#include "studio/lathe-actions.h"

static void
add_template (LatheWorkspace *workspace, int side)
{
  g_autoptr (LatheFlatWorld) flat = lathe_flat_world_new (lathe_rule_set_pipes.id, 1);
  g_autoptr (LatheLevel) level = NULL;

  lathe_pipes_init_template (flat->rooms, side);
  level = lathe_level_new_from_flat (flat->rooms, flat->rules);
  lathe_level_set_id (level, flat->rules);
  lathe_workspace_add_levels (workspace, &level, 1, _ ("Add Level"));
}

static const LatheAction actions[] = {
  { "add-pipes-3", N_ ("Pipes Template, 3×3"), NULL, LATHE_MENU_ADD, add_template, .data = 3 },
  { "add-pipes-4", N_ ("Pipes Template, 4×4"), NULL, LATHE_MENU_ADD, add_template, .data = 4 },
  { "add-pipes-5", N_ ("Pipes Template, 5×5"), NULL, LATHE_MENU_ADD, add_template, .data = 5 },
  { NULL },
};

const LatheActionSet lathe_action_set_pipes_templates = { N_ ("Pipes"), actions };
