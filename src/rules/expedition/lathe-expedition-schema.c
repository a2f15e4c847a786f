/* The expedition's tiles, settings and tables. */

#include "core/lathe-declare.h"
#include "rules/expedition/lathe-expedition.h"

#define CHOICE(id, name, help, value, list)                                                        \
  {                                                                                                \
    id, name, help, LATHE_PROPERTY_CHOICE, .default_text = (value), .choices = (list)              \
  }
#define ENTRY(id, name, help, table)                                                               \
  {                                                                                                \
    id, name, help, LATHE_PROPERTY_ENTRY, .links = (table)                                         \
  }
#define ENTRIES(id, name, help, table, most)                                                       \
  {                                                                                                \
    id, name, help, LATHE_PROPERTY_ENTRIES, .maximum = (most), .links = (table)                    \
  }
#define NAME                                                                                       \
  {                                                                                                \
    "name", N_ ("Name"), N_ ("What players read."), LATHE_PROPERTY_TEXT, LATHE_PROPERTY_TRANSLATED \
  }
#define TEXT                                                                                       \
  {                                                                                                \
    "text", N_ ("Text"), N_ ("A sentence that tells what happens."), LATHE_PROPERTY_TEXT,          \
      LATHE_PROPERTY_TRANSLATED                                                                    \
  }

#define STATS(hp, mp, attack, defence, dexterity, least)                                           \
  LATHE_NUMBER ("hp", N_ ("HP"), N_ ("Health: a fighter without any is down."), hp, least, 9999),  \
    LATHE_NUMBER ("mp", N_ ("MP"), N_ ("Pays for skills, and is full again in each battle."), mp,  \
                  LATHE_MIN (least, 0), 999),                                                      \
    LATHE_NUMBER ("attack", N_ ("Attack"), N_ ("Every skill’s strength is a share of this."),      \
                  attack, least, 999),                                                             \
    LATHE_NUMBER ("defence", N_ ("Defence"), N_ ("Softens blows: 25 halves them."), defence,       \
                  LATHE_MIN (least, 0), 999),                                                      \
    LATHE_NUMBER ("dexterity", N_ ("Dexterity"),                                                   \
                  N_ ("Added to the gauge at each tick; at 1000 the fighter acts."), dexterity,    \
                  least, 999)

#define FATES                                                                                      \
  CHOICE ("effect", N_ ("Effect"), N_ ("What it does to the party."), "nothing", fates),           \
    LATHE_NUMBER ("amount", N_ ("Amount"),                                                         \
                  N_ ("Per cent of health, gold, levels, or a rarity from 1 to 3."), 0, -999,      \
                  999),                                                                            \
    CHOICE ("second_effect", N_ ("Second effect"), N_ ("What else it does, such as a price."),     \
            "nothing", fates),                                                                     \
    LATHE_NUMBER ("second_amount", N_ ("Second amount"),                                           \
                  N_ ("Per cent of health, gold, levels, or a rarity from 1 to 3."), 0, -999, 999)

static const LatheChoice biomes[] = {
  { "forest", N_ ("Forest") },
  { "desert", N_ ("Desert") },
  { "snow", N_ ("Snow") },
  { NULL },
};

static const LatheChoice habitats[] = {
  { "forest", N_ ("Forest") },
  { "desert", N_ ("Desert") },
  { "snow", N_ ("Snow") },
  { "any", N_ ("Anywhere") },
  { NULL },
};

static const LatheChoice rarities[] = {
  { "common", N_ ("Common") },
  { "rare", N_ ("Rare") },
  { "legendary", N_ ("Legendary") },
  { "any", N_ ("By chance") },
  { NULL },
};

static const LatheChoice looks[] = {
  { "knight", N_ ("Knight") }, { "archer", N_ ("Archer") },   { "mage", N_ ("Mage") },
  { "healer", N_ ("Healer") }, { "rogue", N_ ("Rogue") },     { "beast", N_ ("Beast") },
  { "bug", N_ ("Bug") },       { "blob", N_ ("Blob") },       { "spirit", N_ ("Spirit") },
  { "giant", N_ ("Giant") },   { "serpent", N_ ("Serpent") }, { NULL },
};

static const LatheChoice skill_effects[] = {
  { "strike", N_ ("Strikes") },
  { "poison", N_ ("Strikes and poisons") },
  { "drain", N_ ("Strikes and drains") },
  { "stun", N_ ("Strikes and stuns") },
  { "heal", N_ ("Heals") },
  { "shield", N_ ("Shields") },
  { NULL },
};

static const LatheChoice slots[] = {
  { "weapon", N_ ("Weapon") },
  { "armour", N_ ("Armour") },
  { "accessory", N_ ("Accessory") },
  { "skill", N_ ("Skill") },
  { NULL },
};

static const LatheChoice positions[] = { { "prefix", N_ ("Prefix") },
                                         { "suffix", N_ ("Suffix") },
                                         { NULL } };

static const LatheChoice abilities[] = {
  { "fury", N_ ("Deals more damage") },
  { "bulwark", N_ ("Takes less damage") },
  { "haste", N_ ("Acts sooner") },
  { "leech", N_ ("Heals by striking") },
  { "thorns", N_ ("Hurts attackers") },
  { "regrowth", N_ ("Heals at each action") },
  { "focus", N_ ("Regains MP at each action") },
  { "venom", N_ ("Poisons with each strike") },
  { "cleave", N_ ("Strikes the other foes too") },
  { "second_wind", N_ ("Gets up once a battle") },
  { NULL },
};

static const LatheChoice fates[] = {
  { "nothing", N_ ("Nothing") }, { "health", N_ ("Health") }, { "gold", N_ ("Gold") },
  { "item", N_ ("An item") },    { "level", N_ ("Levels") },  { NULL },
};

static const LatheProperty character_properties[] = {
  NAME,
  STATS (80, 10, 14, 6, 20, 1),
  ENTRY ("skill", N_ ("Own skill"), N_ ("It must cost no MP."), "skills"),
  LATHE_NUMBER ("gold", N_ ("Price"), N_ ("What a village asks for it."), 40, 0, 9999),
  CHOICE ("look", N_ ("Look"), N_ ("Its picture in a battle."), "knight", looks),
  { NULL },
};

static const LatheProperty enemy_properties[] = {
  NAME,
  STATS (40, 0, 10, 3, 16, 1),
  ENTRIES ("skills", N_ ("Skills"), N_ ("The first must cost no MP."), "skills", LATHE_MAX_SKILLS),
  LATHE_NUMBER ("gold", N_ ("Gold"), N_ ("What it leaves when beaten."), 8, 0, 9999),
  CHOICE ("look", N_ ("Look"), N_ ("Its picture in a battle."), "beast", looks),
  CHOICE ("biome", N_ ("Biome"), N_ ("Where chance may bring it."), "any", habitats),
  { "boss", N_ ("Boss"), N_ ("Chance brings it only at the end of a road."), LATHE_PROPERTY_BOOL },
  { NULL },
};

static const LatheProperty skill_properties[] = {
  NAME,
  CHOICE ("effect", N_ ("Effect"), N_ ("What it does to its target."), "strike", skill_effects),
  { "all", N_ ("Whole side"), N_ ("It reaches every foe, or every ally."), LATHE_PROPERTY_BOOL },
  LATHE_NUMBER ("power", N_ ("Power"), N_ ("Per cent of the user’s attack."), 100, 1, 999),
  LATHE_NUMBER ("cost", N_ ("MP cost"), N_ ("Paid at each use."), 0, 0, 999),
  { NULL },
};

static const LatheProperty item_properties[] = {
  NAME,
  CHOICE ("slot", N_ ("Slot"), N_ ("Where it is worn."), "weapon", slots),
  STATS (0, 0, 0, 0, 0, -99),
  ENTRY ("skill", N_ ("Skill"), N_ ("What it teaches, if it is worn as a skill."), "skills"),
  ENTRY ("synergy", N_ ("Synergy"), N_ ("The synergy that it counts towards."), "synergies"),
  LATHE_NUMBER ("gold", N_ ("Price"), N_ ("What a village asks for it."), 20, 0, 9999),
  { NULL },
};

static const LatheProperty affix_properties[] = {
  NAME,
  CHOICE ("position",
          N_ ("Position"),
          N_ ("An item has at most one of each."),
          "prefix",
          positions),
  STATS (0, 0, 0, 0, 0, -99),
  ENTRY ("synergy", N_ ("Synergy"), N_ ("The synergy that it counts towards."), "synergies"),
  { NULL },
};

static const LatheProperty synergy_properties[] = {
  NAME,
  LATHE_NUMBER ("needs",
                N_ ("Items needed"),
                N_ ("How many of one character’s items must share it."),
                2,
                1,
                LATHE_N_SLOTS),
  CHOICE ("ability", N_ ("Ability"), N_ ("What it unlocks."), "fury", abilities),
  LATHE_NUMBER ("power", N_ ("Power"), N_ ("The ability’s strength, in per cent."), 25, 1, 200),
  { NULL },
};

static const LatheProperty incident_properties[] = {
  NAME,     TEXT,
  FATES,    CHOICE ("biome", N_ ("Biome"), N_ ("Where chance may bring it."), "any", habitats),
  { NULL },
};

static const LatheProperty card_properties[] = { NAME, TEXT, FATES, { NULL } };

static const LatheTable tables[] = {
  { "characters", N_ ("Characters"), N_ ("Those who may travel in a party."),
    character_properties },
  { "enemies", N_ ("Enemies"), N_ ("Those who are met in battles."), enemy_properties },
  { "skills", N_ ("Skills"), N_ ("What a fighter can do when its gauge is full."),
    skill_properties },
  { "items", N_ ("Items"), N_ ("What characters wear. Rarity scales an item’s stats."),
    item_properties },
  { "affixes", N_ ("Affixes"),
    N_ ("Prefixes and suffixes, which add stats or a synergy to an item."), affix_properties },
  { "synergies", N_ ("Synergies"), N_ ("Abilities that unlock when enough worn items share them."),
    synergy_properties },
  { "incidents", N_ ("Incidents"), N_ ("What befalls a party on a terrain tile."),
    incident_properties },
  { "cards", N_ ("Cards"), N_ ("An event offers three of these."), card_properties },
  { NULL },
};

static const LatheProperty treasure_properties[] = {
  ENTRY ("item", N_ ("Item"), N_ ("Leave it empty for one by chance."), "items"),
  CHOICE ("rarity",
          N_ ("Rarity"),
          N_ ("Rarer items have higher stats and more affixes."),
          "any",
          rarities),
  { NULL },
};

static const LatheProperty battle_properties[] = {
  ENTRIES ("enemies",
           N_ ("Enemies"),
           N_ ("Leave it empty for some of the biome’s, by chance."),
           "enemies",
           LATHE_SIDE_SIZE),
  { NULL },
};

static const LatheProperty companion_properties[] = {
  ENTRY ("character", N_ ("Character"), N_ ("Leave it empty for one by chance."), "characters"),
  LATHE_NUMBER ("chance",
                N_ ("Chance"),
                N_ ("Per cent of parties that they offer to join."),
                70,
                0,
                100),
  { NULL },
};

static const LatheProperty gate_properties[] = {
  { "to", N_ ("Next map"), N_ ("Where the party goes on after this boss."), LATHE_PROPERTY_LEVEL,
    LATHE_PROPERTY_REQUIRED },
  { NULL },
};

#define TILE(id, name, help, list)                                                                 \
  {                                                                                                \
    id, name, help, N_ ("Tiles"), .stands_on = ".", .properties = (list)                           \
  }

static const LatheObjectType object_types[] = {
  { "start", N_ ("Start"), N_ ("The party sets out from here, and never turns back."), N_ ("Tiles"),
    .unique = true, .stands_on = "." },
  TILE ("treasure", N_ ("Treasure"), N_ ("Holds an item."), treasure_properties),
  TILE ("battle", N_ ("Battle"), N_ ("Enemies bar the road."), battle_properties),
  TILE ("village", N_ ("Village"), N_ ("Heal, buy, sell and recruit here."), NULL),
  TILE ("companion",
        N_ ("Companion"),
        N_ ("Someone who may join for nothing."),
        companion_properties),
  TILE ("terrain", N_ ("Rough terrain"), N_ ("An incident that depends on the map’s biome."), NULL),
  TILE ("event", N_ ("Event"), N_ ("Choose one of three cards."), NULL),
  TILE ("boss",
        N_ ("Boss"),
        N_ ("Every road ends at one. Beating it wins the map."),
        battle_properties),
  { "gate", N_ ("Gate"), N_ ("Put it on a boss to lead on to the next map of a campaign."),
    N_ ("Campaign"), 1, .stands_on = ".", .properties = gate_properties },
  { NULL },
};

const LatheObjectType lathe_expedition_party_type = { "party", N_ ("Party"), .layer = 2 };

static const LatheTerrain terrains[] = {
  { "road", '.', N_ ("Road"),
    N_ ("Roads form a tree: no loops, and no three cells that all touch."), LATHE_TERRAIN_GROUND },
  { "wilds", ' ', N_ ("Wilds"), N_ ("No party goes here."), LATHE_TERRAIN_WALL },
  { NULL },
};

static const LatheProperty settings[] = {
  CHOICE ("biome", N_ ("Biome"), N_ ("Decides the incidents and the enemies."), "forest", biomes),
  LATHE_NUMBER ("difficulty",
                N_ ("Difficulty"),
                N_ ("The enemies’ level. Treasures get rarer with it."),
                1,
                1,
                LATHE_MAX_MEMBER_LEVEL),
  ENTRIES ("party",
           N_ ("Starting party"),
           N_ ("Who sets out when this map is played alone, or first."),
           "characters",
           LATHE_SIDE_SIZE),
  LATHE_NUMBER ("party_level",
                N_ ("Party’s level"),
                N_ ("Each level adds to a character’s HP, attack and defence."),
                1,
                1,
                LATHE_MAX_MEMBER_LEVEL),
  ENTRIES ("gear",
           N_ ("Starting items"),
           N_ ("Common items that the party wears where they fit."),
           "items",
           LATHE_BAG_SIZE),
  LATHE_NUMBER ("gold", N_ ("Starting gold"), N_ ("To spend in villages."), 30, 0, 9999),
  { "seed", N_ ("Seed"), N_ ("Fixes all chance in a recorded run."), LATHE_PROPERTY_SEED,
    .default_text = "0" },
  { NULL },
};

const LatheSchema lathe_expedition_schema = {
  .grid = LATHE_GRID_HEX,
  .blank = ' ',
  .floor = '.',
  .max_side = LATHE_EXPEDITION_MAX_SIDE,
  .terrains = terrains,
  .object_types = object_types,
  .settings = settings,
  .tables = tables,
};
