/* An expedition in words. */

#include "studio/expedition/lathe-expedition-words.h"

/* How a language joins an item (I) with its prefix (P) and its suffix (S). The order follows the
 * language of the tables' text, which need not be that of the studio. */
static const struct
{
  const char *language;
  const char *order;
  const char *after_suffix;
} grammars[] = {
  { "es", "IPS", "" },   { "fr", "IPS", "" }, { "it", "IPS", "" },
  { "ko", "SPI", "의" }, { "pt", "IPS", "" }, { "", "PIS", "" },
};

static const char *const stat_ids[LATHE_N_STATS] = { "hp", "mp", "attack", "defence", "dexterity" };

void
lathe_phrases_add (GString *phrases, const char *format, ...)
{
  va_list arguments;

  if (phrases->len > 0)
    g_string_append (phrases, LATHE_PHRASE_SEPARATOR);
  va_start (arguments, format);
  g_string_append_vprintf (phrases, format, arguments);
  va_end (arguments);
}

static const char *
get_name_in (const LatheRow *row, const char *const *languages)
{
  return lathe_value_get_translated (row->source, "name", languages,
                                     lathe_value_get_text (row->source, "id", ""));
}

const char *
lathe_row_get_name (const LatheTables *tables, LatheTableId table, int row)
{
  return get_name_in (&tables->rows[table][row], g_get_language_names ());
}

const char *
lathe_member_get_name (const LatheTables *tables, const LatheMember *member)
{
  return lathe_row_get_name (tables, LATHE_TABLE_CHARACTERS, member->character);
}

const LatheRow *
lathe_battle_get_row (const LatheBattle *battle, const LatheTables *tables, int who)
{
  return &tables->rows[who < LATHE_SIDE_SIZE ? LATHE_TABLE_CHARACTERS : LATHE_TABLE_ENEMIES]
                      [battle->fighters[who].row];
}

char *
lathe_battle_dup_name (const LatheBattle *battle, const LatheTables *tables, int who)
{
  const LatheRow *row = lathe_battle_get_row (battle, tables, who);
  const char *name = get_name_in (row, g_get_language_names ());
  int twins = 0;
  int number = 0;

  for (int i = 0; i < LATHE_N_FIGHTERS; i++)
    if (battle->fighters[i].stats[LATHE_STAT_HP] > 0
        && lathe_battle_get_row (battle, tables, i) == row)
      {
        twins++;
        number += i <= who;
      }
  return twins > 1 ? g_strdup_printf ("%s %d", name, number) : g_strdup (name);
}

static const LatheProperty *
get_column (LatheTableId table, const char *id)
{
  return lathe_properties_find (lathe_expedition_schema.tables[table].properties, id);
}

const char *
lathe_table_get_choice_name (LatheTableId table, const char *property, int choice)
{
  return _ (get_column (table, property)->choices[choice].name);
}

static const char *
find_language (const LatheRow *row, const char *const *languages)
{
  const LatheValue *translations = lathe_value_get (row->source, "translations");

  for (; *languages != NULL; languages++)
    if (lathe_value_get (lathe_value_get (translations, *languages), "name") != NULL)
      return *languages;
  return "";
}

char *
lathe_item_dup_name (const LatheTables *tables, LatheItem item, const char *const *languages)
{
  const LatheRow *row = &tables->rows[LATHE_TABLE_ITEMS][item.kind - 1];
  const char *language = find_language (row, languages);
  GString *name = g_string_new (NULL);
  guint grammar = 0;

  while (!g_str_has_prefix (language, grammars[grammar].language))
    grammar++;
  for (const char *part = grammars[grammar].order; *part != '\0'; part++)
    {
      int affix = *part == 'P' ? item.prefix : item.suffix;

      if (*part != 'I' && affix == 0)
        continue;
      g_string_append_printf (
        name, "%s%s%s", name->len > 0 ? " " : "",
        get_name_in (*part == 'I' ? row : &tables->rows[LATHE_TABLE_AFFIXES][affix - 1], languages),
        *part == 'S' ? grammars[grammar].after_suffix : "");
    }
  return g_string_free (name, FALSE);
}

static const char *
get_stat_name (LatheStat stat)
{
  return _ (get_column (LATHE_TABLE_ITEMS, stat_ids[stat])->name);
}

static const char *
get_rarity_name (int rarity)
{
  const LatheProperty *properties =
    lathe_expedition_schema.object_types[LATHE_TILE_TREASURE].properties;

  return _ (lathe_properties_find (properties, "rarity")->choices[rarity].name);
}

char *
lathe_item_describe (const LatheTables *tables, LatheItem item)
{
  const LatheRow *row = &tables->rows[LATHE_TABLE_ITEMS][item.kind - 1];
  GString *text = g_string_new (item.rarity > 0 ? get_rarity_name (item.rarity) : NULL);

  if (row->slot == LATHE_SLOT_SKILL && row->skills[0] != LATHE_NO_ROW)
    lathe_phrases_add (text, _ ("Teaches %s"),
                       lathe_row_get_name (tables, LATHE_TABLE_SKILLS, row->skills[0]));
  for (LatheStat stat = 0; stat < LATHE_N_STATS; stat++)
    if (lathe_item_get_stat (tables, item, stat) != 0)
      lathe_phrases_add (text, "%s %+d", get_stat_name (stat),
                         lathe_item_get_stat (tables, item, stat));
  for (int synergy = 0; synergy < tables->counts[LATHE_TABLE_SYNERGIES]; synergy++)
    if (lathe_item_has_synergy (tables, item, synergy))
      lathe_phrases_add (text, "◆ %s", lathe_row_get_name (tables, LATHE_TABLE_SYNERGIES, synergy));
  return g_string_free (text, FALSE);
}

char *
lathe_fighter_describe_stats (const LatheFighter *fighter)
{
  GString *text = g_string_new (NULL);

  lathe_phrases_add (text, "%s %d/%d", get_stat_name (LATHE_STAT_HP), fighter->hp,
                     fighter->stats[LATHE_STAT_HP]);
  for (LatheStat stat = LATHE_STAT_MP; stat < LATHE_N_STATS; stat++)
    lathe_phrases_add (text, "%s %d", get_stat_name (stat), fighter->stats[stat]);
  return g_string_free (text, FALSE);
}

char *
lathe_row_describe_fates (const LatheRow *row)
{
  static const char *const finds[] = { N_ ("A common item"), N_ ("A rare item"),
                                       N_ ("A legendary item") };
  GString *text = g_string_new (NULL);

  for (const LatheFate *fate = row->fates; fate < row->fates + G_N_ELEMENTS (row->fates); fate++)
    if (fate->kind == LATHE_FATE_ITEM)
      lathe_phrases_add (text, "%s", _ (finds[CLAMP (fate->amount, 1, 3) - 1]));
    else if (fate->kind != LATHE_FATE_NOTHING)
      lathe_phrases_add (text, "%s %+d%s",
                         lathe_table_get_choice_name (LATHE_TABLE_CARDS, "effect", fate->kind),
                         fate->amount, fate->kind == LATHE_FATE_HEALTH ? "%" : "");
  return g_string_free (text, FALSE);
}

char *
lathe_expedition_describe_move (const LatheGame *game, LatheMove move)
{
  static const char *const ways[] = { N_ ("Go north-east"), N_ ("Go east"), N_ ("Go south-east"),
                                      N_ ("Go south-west"), N_ ("Go west"), N_ ("Go north-west") };
  LatheOrder order = lathe_order_decode (move);
  const int *n = order.operands;

  switch (order.verb)
    {
    case LATHE_ORDER_GO:
      return g_strdup (_ (ways[n[0] % LATHE_MAX_DIRECTIONS]));
    case LATHE_ORDER_EQUIP:
      return g_strdup_printf (_ ("Give item %d of the bag to member %d"), n[0] + 1, n[1] + 1);
    case LATHE_ORDER_DROP:
      return g_strdup_printf (_ ("Part with item %d of the bag"), n[0] + 1);
    case LATHE_ORDER_BUY:
      return g_strdup_printf (_ ("Buy ware %d"), n[0] + 1);
    case LATHE_ORDER_HEAL:
      return g_strdup (_ ("Heal the party"));
    case LATHE_ORDER_RECRUIT:
      return g_strdup (_ ("Take the recruit along"));
    case LATHE_ORDER_CARD:
      return g_strdup_printf (_ ("Play card %d"), n[0] + 1);
    case LATHE_ORDER_ACT:
      return g_strdup_printf (n[2] < LATHE_SIDE_SIZE ? _ ("Use skill %d on member %d")
                                                     : _ ("Use skill %d on enemy %d"),
                              n[1] + 1, n[2] % LATHE_SIDE_SIZE + 1);
    default:
      return g_strdup (_ ("Let time pass"));
    }
}

static char *
tell_of_fighter (const LatheTables *tables, const LatheBattle *battle, LatheNote note)
{
  g_autofree char *name = lathe_battle_dup_name (battle, tables, note.who);

  switch (note.kind)
    {
    case LATHE_NOTE_SKILL:
      /* Translators: a fighter, and a skill. */
      return g_strdup_printf (_ ("%s uses %s."), name,
                              lathe_row_get_name (tables, LATHE_TABLE_SKILLS, note.what));
    case LATHE_NOTE_HURT:
      return g_strdup_printf (_ ("%s loses %d HP."), name, note.what);
    case LATHE_NOTE_HEALED:
      return g_strdup_printf (_ ("%s regains %d HP."), name, note.what);
    case LATHE_NOTE_SHIELDED:
      return g_strdup_printf (_ ("%s gets a shield of %d."), name, note.what);
    default:
      return g_strdup_printf (_ ("%s falls."), name);
    }
}

static char *
tell_of_fate (const LatheRow *row)
{
  g_autofree char *effects = lathe_row_describe_fates (row);

  return g_strdup_printf (
    *effects != '\0' ? "%s (%s)" : "%s%s",
    lathe_value_get_localized (row->source, "text", get_name_in (row, g_get_language_names ())),
    effects);
}

static char *
tell_of_journey (const LatheTables *tables, const LatheExpeditionState *state, LatheNote note)
{
  g_autofree char *name = NULL;
  int amount = ABS (note.what);

  switch (note.kind)
    {
    case LATHE_NOTE_BATTLE:
      return g_strdup (note.what ? _ ("The boss bars the way!") : _ ("Enemies bar the road!"));
    case LATHE_NOTE_VICTORY:
      return g_strdup (_ ("The battle is won."));
    case LATHE_NOTE_GOLD:
      return g_strdup_printf (
        note.what > 0 ? ngettext ("You get %d gold.", "You get %d gold.", amount)
                      : ngettext ("You part with %d gold.", "You part with %d gold.", amount),
        amount);
    case LATHE_NOTE_ITEM:
      name = lathe_item_dup_name (tables, state->bag[note.what], g_get_language_names ());
      return g_strdup_printf (_ ("Into the bag: %s."), name);
    case LATHE_NOTE_INCIDENT:
      return tell_of_fate (&tables->rows[LATHE_TABLE_INCIDENTS][note.what]);
    case LATHE_NOTE_CARD:
      return tell_of_fate (&tables->rows[LATHE_TABLE_CARDS][note.what]);
    case LATHE_NOTE_DECLINED:
      return g_strdup_printf (_ ("%s will not come along."),
                              lathe_row_get_name (tables, LATHE_TABLE_CHARACTERS, note.what));
    case LATHE_NOTE_RECRUITED:
      return g_strdup_printf (_ ("%s joins the party."),
                              lathe_member_get_name (tables, &state->party[note.who]));
    default:
      return g_strdup_printf (_ ("The party is now at level %d."), state->party[0].level);
    }
}

char *
lathe_expedition_tell (const LatheTables *tables,
                       const LatheExpeditionState *before,
                       const LatheExpeditionState *after,
                       const LatheEvents *events)
{
  GString *news = g_string_new (NULL);

  for (size_t i = 0; i < events->count; i++)
    if (events->items[i].kind == LATHE_EVENT_NOTED)
      {
        LatheNote note = lathe_note_from_event (&events->items[i]);
        g_autofree char *sentence = note.kind >= LATHE_NOTE_SKILL && note.kind <= LATHE_NOTE_DOWNED
                                      ? tell_of_fighter (tables, &before->battle, note)
                                      : tell_of_journey (tables, after, note);

        if (news->len > 0)
          g_string_append_c (news, note.kind == LATHE_NOTE_VICTORY ? '\n' : ' ');
        g_string_append (news, sentence);
      }
  return g_string_free (news, news->len == 0);
}
