/* An expedition in words: the names and effects of its things, its moves and its news. */

#pragma once

#include "document/lathe-runtime.h"
#include "rules/expedition/lathe-expedition.h"

G_BEGIN_DECLS

#define LATHE_PHRASE_SEPARATOR " · "

const char *lathe_row_get_name (const LatheTables *tables, LatheTableId table, int row);
const char *lathe_member_get_name (const LatheTables *tables, const LatheMember *member);
const LatheRow *
lathe_battle_get_row (const LatheBattle *battle, const LatheTables *tables, int who);
/* Twins are numbered. */
char *lathe_battle_dup_name (const LatheBattle *battle, const LatheTables *tables, int who);
/* The translated name of one of a table's choices. */
const char *lathe_table_get_choice_name (LatheTableId table, const char *property, int choice);

/* With its affixes, in the word order of the first of @languages that the item's name is in. */
char *lathe_item_dup_name (const LatheTables *tables, LatheItem item, const char *const *languages);
/* Its rarity, stats, skill and synergies. */
char *lathe_item_describe (const LatheTables *tables, LatheItem item);
char *lathe_fighter_describe_stats (const LatheFighter *fighter);
/* What a card or an incident does. */
char *lathe_row_describe_fates (const LatheRow *row);

char *lathe_expedition_describe_move (const LatheGame *game, LatheMove move);
/* The notes of the move that led from @before to @after, as sentences; NULL without any.
 * What a victory brings is on a line of its own. */
char *lathe_expedition_tell (const LatheTables *tables,
                             const LatheExpeditionState *before,
                             const LatheExpeditionState *after,
                             const LatheEvents *events);

/* Adds to a list whose parts are set apart by dots. */
void lathe_phrases_add (GString *phrases, const char *format, ...) G_GNUC_PRINTF (2, 3);

G_END_DECLS
