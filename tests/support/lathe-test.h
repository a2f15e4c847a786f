/* What most tests need: levels from text, and the files that tests read. */

#pragma once

#include "document/lathe-world.h"

G_BEGIN_DECLS

/* A value from JSON in which ' may stand for ". */
LatheValue *lathe_test_value (const char *json);

/* lathe_test_level ("maze", "####|#..#|####", "[{'type': 'player', 'x': 1, 'y': 1}]"), with the
 * id "test". @objects may be NULL. */
LatheLevel *lathe_test_level (const char *rules_id, const char *rows, const char *objects);
/* A maze drawn in Sokoban's letters (# @ + $ * . and space), with E for an exit, ~ for ice and
 * _ for void; | ends a row. */
LatheLevel *lathe_test_maze (const char *rows);
LatheProject *lathe_test_project (const LatheLevel *level);

/* A path below the checkout, such as "tests/conformance/tempo.lathe". */
char *lathe_test_source_path (const char *relative);
/* A path below ../shared. If it is absent, skips the test and returns NULL. */
char *lathe_test_shared_path (const char *relative);

/* A folder for the running test case, empty at first and removed after it. It stands in for
 * G_TEST_OPTION_ISOLATE_DIRS, which leaks. */
const char *lathe_test_get_folder (void);

/* The names of the files in tests/conformance, without extension; ends with NULL. */
extern const char *const lathe_test_conformance_names[];
/* An array with the lines of NAME.answers.jsonl. */
LatheValue *lathe_test_conformance_answers (const char *name);

/* A two-seat race with a die on hexes, "dice", which shows that nothing assumes a maze. Add it
 * with lathe_catalog_add (). */
extern const LatheRuleSet lathe_rule_set_dice;

G_END_DECLS
