/* How strong each item and synergy is, found by experiment: the same characters fight themselves,
 * one side with the thing in question and the other with one of its rivals. Counting what winning
 * parties wore would only show what is found late. */

#pragma once

#include "solve/expedition/lathe-expedition-bot.h"
#include "solve/simulate/lathe-balance.h"

G_BEGIN_DECLS

/* Some counters of a simulation: how often a thing was tried, and how often it won. */
typedef struct
{
  gint64 tried;
  gint64 won;
} LatheTally;

/* @tallies has one for each row of @table, which is that of items or of synergies. */
void lathe_expedition_fight_duels (const LatheTables *tables,
                                   LatheTableId table,
                                   guint64 seed,
                                   LatheTally *tallies);
void lathe_expedition_report_duels (const LatheTables *tables,
                                    LatheTableId table,
                                    const LatheTally *tallies,
                                    LatheBalance *balance);

G_END_DECLS
