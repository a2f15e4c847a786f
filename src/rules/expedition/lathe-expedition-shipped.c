/* The tables that ship with the studio.
 *
 * A row is its id, then its properties in the schema's order, split by "|". An empty field is the
 * default, "," splits a list, and "/" splits a text into English, French and Korean, of which the
 * last two are model-translated. */

#include <stdlib.h>
#include <string.h>

#include "rules/expedition/lathe-expedition-tables.h"

/* clang-format off */

/* name | hp | mp | attack | defence | dexterity | skill | gold | look */
static const char *const characters[] = {
  "knight|Knight/Chevalier/기사|110|8|15|10|17|slash|45|knight",
  "ranger|Ranger/Pisteuse/순찰자|80|10|16|5|23|arrow|45|archer",
  "mage|Mage/Mage/마법사|70|20|19|3|19|spark|50|mage",
  "herbalist|Herbalist/Herboriste/약초꾼|90|18|13|7|20|sap|40|healer",
  "thief|Thief/Voleur/도적|72|10|13|4|28|nick|40|rogue",
  NULL,
};

/* name | hp | mp | attack | defence | dexterity | skills | gold | look | biome | boss */
static const char *const enemies[] = {
  "slime|Slime/Gluant/슬라임|46|0|11|2|14|bite|6|blob",
  "bandit|Bandit/Bandit/산적|48|4|14|4|18|slash,smite|12|rogue",
  "wolf|Wolf/Loup/늑대|40|0|14|2|24|bite|8|beast|forest",
  "wisp|Wisp/Feu follet/도깨비불|31|8|15|0|20|spark,mend|9|spirit|forest",
  "scorpion|Scorpion/Scorpion/전갈|37|6|12|10|17|bite,sting|9|bug|desert",
  "viper|Sand Viper/Vipère des sables/모래 살무사|33|3|14|2|25|nick,sting|9|serpent|desert",
  "yeti|Young Yeti/Jeune yéti/어린 예티|66|4|16|4|13|slash,bash|11|giant|snow",
  "wraith|Frost Wraith/Spectre de givre/서리 망령|35|6|14|3|20|spark,siphon|10|spirit|snow",
  "troll|Moss Troll/Troll des mousses/이끼 트롤|209|14|25|9|15|slash,sweep,bark|40|giant|forest|true",
  "wyrm|Dune Wyrm/Guivre des dunes/사구의 용|182|12|24|6|20|bite,sting,sweep|40|serpent|desert|true",
  "queen|Winter Queen/Reine de l’hiver/겨울 여왕|170|18|26|5|19|spark,blizzard,siphon|40|spirit|snow|true",
  NULL,
};

/* name | effect | all | power | cost */
static const char *const skills[] = {
  "slash|Slash/Taillade/베기",
  "arrow|Arrow/Flèche/화살",
  "spark|Spark/Étincelle/불꽃",
  "bite|Bite/Morsure/물기",
  "nick|Nick/Entaille/할퀴기|poison||70",
  "sap|Sap/Sève/흡수|drain||90",
  "smite|Smite/Coup puissant/강타|||190|4",
  "sweep|Sweep/Balayage/휩쓸기||true|90|4",
  "blizzard|Blizzard/Blizzard/눈보라|stun|true|60|6",
  "bash|Bash/Assommoir/후려치기|stun||135|3",
  "sting|Sting/Dard/독침|poison||130|3",
  "siphon|Siphon/Siphon/착취|drain||150|4",
  "mend|Mend/Soin/치유|heal||190|6",
  "rain|Healing Rain/Pluie bienfaisante/치유의 비|heal|true|120|6",
  "bark|Barkskin/Peau d’écorce/나무껍질|shield||190|4",
  NULL,
};

/* name | slot | hp | mp | attack | defence | dexterity | skill | synergy | gold */
static const char *const items[] = {
  "sword|Sword/Épée/검|weapon|||5||||ember|24",
  "axe|Axe/Hache/도끼|weapon|||8||-2||storm|24",
  "dagger|Dagger/Dague/단검|weapon|||4||3||viper|24",
  "sickle|Sickle/Serpe/낫|weapon|12||4||||blood|24",
  "staff|Staff/Bâton/지팡이|weapon||6|5||||moon|24",
  "plate|Plate Mail/Armure de plates/판금 갑옷|armour|10|||9|-1||stone|24",
  "leathers|Leathers/Cuir souple/가죽 갑옷|armour|10|||3|2||wind|24",
  "briar|Briar Coat/Manteau de ronces/가시 외투|armour|14|||5|||briar|24",
  "robe|Moss Robe/Robe de mousse/이끼 로브|armour|24|4||2|||grove|24",
  "ring|Ruby Ring/Bague de rubis/루비 반지|accessory|||3||||ember|20",
  "feather|Feather/Plume/깃털|accessory|||||4||wind|20",
  "amulet|Sun Amulet/Amulette solaire/태양 부적|accessory|22||||||dawn|20",
  "fang|Fang/Croc/송곳니|accessory|||2||1||blood|20",
  "pebble|Rune Pebble/Galet runique/룬 조약돌|accessory||||6|||stone|20",
  "smite|Book of Smiting/Livre du coup puissant/강타의 책|skill||2||||smite|dawn|22",
  "sweep|Book of Sweeping/Livre du balayage/휩쓸기의 책|skill||4|1|||sweep|storm|22",
  "bash|Book of Bashing/Livre de l’assommoir/후려치기의 책|skill||2||||bash|briar|22",
  "sting|Book of Stings/Livre des dards/독침의 책|skill||2||||sting|viper|22",
  "siphon|Book of Siphoning/Livre du siphon/착취의 책|skill||4||||siphon|moon|22",
  "mend|Book of Mending/Livre des soins/치유의 책|skill||2||||mend|grove|22",
  NULL,
};

/* name | position | hp | mp | attack | defence | dexterity | synergy */
static const char *const affixes[] = {
  "keen|Keen/d’élite/예리한|prefix|||2",
  "sturdy|Sturdy/robuste/튼튼한|prefix|6|||2",
  "nimble|Nimble/agile/날렵한|prefix|||||2",
  "burning|Burning/de braise/불타는|prefix||||||ember",
  "thorny|Thorny/à épines/가시 돋친|prefix||||||briar",
  "toxic|Toxic/toxique/맹독의|prefix||||||viper",
  "thundering|Thundering/de tonnerre/천둥의|prefix||||||storm",
  "gleaming|Gleaming/de l’aube/빛나는|prefix||||||dawn",
  "ox|of the Ox/du bœuf/황소|suffix|12",
  "owl|of the Owl/du hibou/올빼미|suffix||5",
  "mountain|of the Mountain/de la montagne/산|suffix||||||stone",
  "gale|of the Gale/de la bourrasque/돌풍|suffix||||||wind",
  "bat|of the Bat/du vampire/박쥐|suffix||||||blood",
  "spring|of Spring/du printemps/봄|suffix||||||grove",
  "night|of the Night/de la nuit/밤|suffix||||||moon",
  NULL,
};

/* name | needs | ability | power */
static const char *const synergies[] = {
  "ember|Ember/Braise/잉걸불|2|fury|30",
  "stone|Stone/Pierre/바위|2|bulwark|21",
  "wind|Wind/Vent/바람|2|haste|30",
  "blood|Blood/Sang/피|2|leech|44",
  "briar|Briar/Ronce/가시덤불|2|thorns|30",
  "grove|Grove/Bosquet/숲|2|regrowth|7",
  "moon|Moon/Lune/달|2|focus|30",
  "viper|Viper/Vipère/독사|2|venom|26",
  "storm|Storm/Orage/폭풍|2|cleave|28",
  "dawn|Dawn/Aube/새벽|2|second_wind|25",
  NULL,
};

/* name | text | effect | amount | second effect | second amount | biome */
static const char *const incidents[] = {
  "berries|Berries/Baies/산딸기|A sunny bank of berries feeds everyone./Un talus de baies régale tout le monde./양지바른 둑의 산딸기로 모두 배를 채웁니다.|health|20|||forest",
  "brambles|Brambles/Ronces/가시덤불|The thorns draw blood, but hide a lost purse./Les épines griffent, mais cachent une bourse./가시에 긁혔지만 잃어버린 지갑을 찾았습니다.|health|-12|gold|15|forest",
  "hollow|Hollow Tree/Arbre creux/속 빈 나무|Someone hid something here and never came back./Quelqu’un a caché ceci et n’est jamais revenu./누군가 숨겨 두고 돌아오지 않았습니다.|item|1|||forest",
  "oasis|Oasis/Oasis/오아시스|Cool water and an hour of shade./De l’eau fraîche et une heure d’ombre./시원한 물과 한 시간의 그늘입니다.|health|30|||desert",
  "sandstorm|Sandstorm/Tempête de sable/모래 폭풍|The sand gets into everything./Le sable s’infiltre partout./모래가 어디에나 파고듭니다.|health|-18|||desert",
  "tomb|Open Tomb/Tombeau ouvert/열린 무덤|A trap snaps shut, just too late./Un piège se referme, un peu trop tard./함정이 한발 늦게 닫힙니다.|item|2|health|-15|desert",
  "spring|Hot Spring/Source chaude/온천|Frozen limbs come back to life./Les membres gelés reprennent vie./얼었던 몸이 풀립니다.|health|25|||snow",
  "avalanche|Avalanche/Avalanche/눈사태|You dig yourselves out, and leave some coins behind./Vous vous dégagez en perdant quelques pièces./간신히 빠져나왔지만 동전을 조금 잃었습니다.|health|-15|gold|-10|snow",
  "sledge|Lost Sledge/Traîneau perdu/버려진 썰매|Its load is still lashed down./Son chargement est encore arrimé./짐이 그대로 묶여 있습니다.|gold|25|||snow",
  NULL,
};

/* name | text | effect | amount | second effect | second amount */
static const char *const cards[] = {
  "camp|Make Camp/Bivouac/야영|Sleep under the stars./Dormir à la belle étoile./별 아래에서 잠을 잡니다.|health|40",
  "escort|Escort a Merchant/Escorter un marchand/상인 호위|Dull work, fair pay./Un travail ennuyeux, bien payé./지루하지만 보수는 괜찮습니다.|gold|30",
  "wager|Prize Fight/Combat de foire/내기 시합|Bruises heal; gold stays./Les bleus passent, l’or reste./멍은 낫지만 금화는 남습니다.|gold|60|health|-20",
  "scavenge|Search the Ruins/Fouiller les ruines/폐허 수색|Something is always left./Il reste toujours quelque chose./언제나 무언가는 남아 있습니다.|item|1",
  "dive|Dive for the Glint/Plonger vers l’éclat/반짝임을 향해 잠수|The water is colder than it looks./L’eau est plus froide qu’il n’y paraît./물은 보기보다 차갑습니다.|item|2|health|-15",
  "pact|Dark Pact/Pacte obscur/어둠의 계약|A marvel, paid for in blood./Une merveille, payée de sang./피로 값을 치르는 보물입니다.|item|3|health|-45",
  "drill|Hard Training/Entraînement/혹독한 훈련|No one enjoys it. Everyone improves./Personne n’aime ça. Tout le monde progresse./즐기는 이는 없지만 모두 강해집니다.|level|1|health|-35",
  NULL,
};

/* clang-format on */

typedef struct
{
  const char *start;
  size_t length;
} Field;

/* Takes the field up to @separator off the front of @rest. */
static Field
take_field (Field *rest, char separator)
{
  const char *end = memchr (rest->start, separator, rest->length);
  Field field = { rest->start, end != NULL ? (size_t) (end - rest->start) : rest->length };
  size_t taken = field.length + (end != NULL);

  *rest = (Field){ rest->start + taken, rest->length - taken };
  return field;
}

static LatheValue *
take_text (Field *rest, char separator)
{
  Field field = take_field (rest, separator);

  return lathe_value_new_text_sized (field.start, field.length);
}

static void
set_property (LatheValue **row, const LatheProperty *property, Field field)
{
  static const char *const languages[] = { "fr", "ko" };

  if (property->kind == LATHE_PROPERTY_INT)
    lathe_value_set_int (row, property->id, strtol (field.start, NULL, 10));
  else if (property->kind == LATHE_PROPERTY_BOOL)
    lathe_value_set_bool (row, property->id, true);
  else if (property->kind == LATHE_PROPERTY_ENTRIES)
    while (field.length > 0)
      lathe_value_append (lathe_value_edit (row, property->id), take_text (&field, ','));
  else
    {
      lathe_value_set (row, property->id, take_text (&field, '/'));
      for (size_t i = 0; i < LATHE_COUNT (languages) && field.length > 0; i++)
        lathe_value_set (lathe_value_edit (lathe_value_edit (row, "translations"), languages[i]),
                         property->id, take_text (&field, '/'));
    }
}

static LatheValue *
new_row (const LatheTable *table, const char *text)
{
  Field rest = { text, strlen (text) };
  LatheValue *row = NULL;

  lathe_value_set (&row, "id", take_text (&rest, '|'));
  LATHE_EACH (property, table->properties)
    {
      Field field = take_field (&rest, '|');

      if (field.length > 0)
        set_property (&row, property, field);
    }
  return row;
}

LatheValue *
lathe_expedition_new_tables (void)
{
  static const char *const *const sources[LATHE_N_TABLES] = { characters, enemies, skills,
                                                              items,      affixes, synergies,
                                                              incidents,  cards };
  LatheValue *tables = NULL;

  for (LatheTableId id = 0; id < LATHE_N_TABLES; id++)
    for (const char *const *text = sources[id]; *text != NULL; text++)
      lathe_value_append (lathe_value_edit (&tables, lathe_expedition_schema.tables[id].id),
                          new_row (&lathe_expedition_schema.tables[id], *text));
  return tables;
}
