/* The maze's painter: who draws what, and how a level looks before it is played. */

#include "document/lathe-custom-types.h"
#include "render/maze/lathe-maze-art.h"

static const struct
{
  LatheMazeArtist draw;
  LatheMazeArtist badge;
  guint32 color; /* from far away; 0 for its mark's */
} kinds[LATHE_MAZE_N_KINDS] = {
  [LATHE_MAZE_PLAYER] = { lathe_maze_draw_player, NULL, 0xff1c7ff5 },
  [LATHE_MAZE_CRATE] = { lathe_maze_draw_crate, lathe_maze_draw_tick, 0xffd9892b },
  [LATHE_MAZE_CHASER] = { lathe_maze_draw_chaser, lathe_maze_draw_period, 0xffec4450 },
  [LATHE_MAZE_MOVER] = { lathe_maze_draw_mover, lathe_maze_draw_period, 0xfff7c62f },
  [LATHE_MAZE_PLATFORM] = { lathe_maze_draw_platform, NULL, 0xffb08a62 },
  [LATHE_MAZE_EXIT] = { lathe_maze_draw_exit, NULL, LATHE_MAZE_GO },
  [LATHE_MAZE_TARGET] = { lathe_maze_draw_target, NULL, 0xa02fb868 },
  [LATHE_MAZE_PASSAGE] = { lathe_maze_draw_passage, NULL, 0xff171927 },
  [LATHE_MAZE_TEMPO] = { lathe_maze_draw_tempo, lathe_maze_draw_next_beat, LATHE_MAZE_BEAT },
  [LATHE_MAZE_CRUMBLE] = { lathe_maze_draw_crumble, NULL, 0xffa8906c },
  [LATHE_MAZE_PORTAL] = { lathe_maze_draw_portal, lathe_maze_draw_tag },
  [LATHE_MAZE_KEY] = { lathe_maze_draw_key, lathe_maze_draw_tag },
  [LATHE_MAZE_DOOR] = { lathe_maze_draw_door, lathe_maze_draw_tag },
  [LATHE_MAZE_PLATE] = { lathe_maze_draw_plate, lathe_maze_draw_tag },
  [LATHE_MAZE_LOCK] = { lathe_maze_draw_lock, lathe_maze_draw_tag },
  [LATHE_MAZE_TRAP] = { lathe_maze_draw_trap, NULL, 0xff7b839b },
  [LATHE_MAZE_AMP] = { lathe_maze_draw_amp, NULL, LATHE_MAZE_BEAM },
  [LATHE_MAZE_RESONATOR] = { lathe_maze_draw_resonator, NULL, LATHE_MAZE_BEAM },
};

static LatheMazeKind
get_kind (const LatheSprite *sprite)
{
  return sprite->type != NULL ? lathe_maze_get_kind (sprite->type) : LATHE_MAZE_N_KINDS;
}

static guint32
get_sprite_color (const LatheSprite *sprite, gboolean dark)
{
  guint32 color = kinds[get_kind (sprite)].color;

  return color != 0 ? color : lathe_mark_get_color (lathe_maze_get_mark (sprite));
}

static void
draw_sprite (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  kinds[get_kind (sprite)].draw (scene, cr, sprite);
}

static gboolean
draw_badge (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  LatheMazeKind kind = get_kind (sprite);

  if (cr != NULL && kinds[kind].badge != NULL)
    kinds[kind].badge (scene, cr, sprite);

  switch (kind)
    {
    case LATHE_MAZE_TEMPO:
      return lathe_maze_tempo_height (sprite->state) > 0;
    case LATHE_MAZE_LOCK:
      return !lathe_maze_lock_is_open (sprite->state);
    case LATHE_MAZE_DOOR:
    case LATHE_MAZE_CRUMBLE:
      return sprite->state == 0;
    default:
      return TRUE;
    }
}

static int
get_skin_turns (const LatheSprite *sprite)
{
  return get_kind (sprite) == LATHE_MAZE_AMP ? sprite->facing - LATHE_RIGHT : 0;
}

static gboolean
shapes_ground (const LatheObjectType *type)
{
  return lathe_maze_get_kind (type) == LATHE_MAZE_TEMPO
         || lathe_maze_get_kind (type) == LATHE_MAZE_CRUMBLE;
}

static int
count_plates (const LatheLevel *room, const LatheProject *project, const char *channel)
{
  const LatheObjectType *plate = &lathe_maze_schema.object_types[LATHE_MAZE_PLATE];
  const LatheValue *objects = lathe_level_get_objects (room);
  int count = 0;

  for (size_t i = 0; i < lathe_value_count (objects); i++)
    {
      const LatheValue *object = lathe_value_at (objects, i);
      g_autoptr (LatheValue) resolved =
        project != NULL ? lathe_project_resolve_object (project, object) : lathe_value_ref (object);

      count +=
        g_str_equal (lathe_object_get_type_id (resolved), plate->id)
        && g_strcmp0 (lathe_properties_get_text (plate->properties, resolved, "channel"), channel)
             == 0;
    }

  return count;
}

/* A channel spans the world. */
static int
count_world_plates (const LatheSceneSource *source, const char *channel)
{
  int position = source->project != NULL
                   ? lathe_project_find_level (source->project, lathe_level_get_id (source->level))
                   : -1;
  g_autoptr (GArray) rooms =
    position >= 0 ? lathe_project_list_rooms (source->project, position) : NULL;
  int count = count_plates (source->level, source->project, channel);

  for (guint i = 0; rooms != NULL && i < rooms->len; i++)
    if (g_array_index (rooms, guint, i) != (guint) position)
      count +=
        count_plates (lathe_project_get_level (source->project, g_array_index (rooms, guint, i)),
                      source->project, channel);

  return count;
}

static int
make_lock_state (int needs, int lit)
{
  needs = MIN (needs, LATHE_MAZE_MAX_INDICATORS);

  return (lit >= needs) | needs << 1 | MIN (lit, needs) << 16;
}

static void
dress_lock (const LatheSceneSource *source, LatheSprite *lock, GHashTable *plate_counts)
{
  const char *channel = lathe_maze_get_mark (lock);
  gpointer count;

  if (lathe_value_get (lock->properties, "needs") != NULL)
    {
      lock->state = make_lock_state (MAX (lathe_sprite_get_number (lock, "needs"), 0), 0);
      return;
    }

  if (!g_hash_table_lookup_extended (plate_counts, channel, NULL, &count))
    {
      count = GINT_TO_POINTER (count_world_plates (source, channel));
      g_hash_table_insert (plate_counts, (gpointer) channel, count);
    }

  /* By the rules a lock without plates is open, but one just placed should look like a lock. */
  lock->state = count != NULL ? make_lock_state (GPOINTER_TO_INT (count), 0) : 0;
}

static gpointer
get_cell_key (const LatheSprite *sprite)
{
  return GINT_TO_POINTER (sprite->cell.y * LATHE_MAX_SIDE + sprite->cell.x);
}

static void
dress (const LatheSceneSource *source, LatheSprite *sprites, size_t count)
{
  g_autoptr (GHashTable) plate_counts = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) targets = g_hash_table_new (NULL, NULL);

  for (size_t i = 0; i < count; i++)
    {
      if (sprites[i].type != NULL)
        lathe_maze_pose (&sprites[i], MAX (source->beat, 0));
      if (get_kind (&sprites[i]) == LATHE_MAZE_LOCK)
        dress_lock (source, &sprites[i], plate_counts);
      if (get_kind (&sprites[i]) == LATHE_MAZE_TARGET)
        g_hash_table_insert (targets, get_cell_key (&sprites[i]), &sprites[i]);
    }

  for (size_t i = 0; i < count; i++)
    {
      LatheSprite *target = get_kind (&sprites[i]) == LATHE_MAZE_CRATE
                              ? g_hash_table_lookup (targets, get_cell_key (&sprites[i]))
                              : NULL;

      if (target != NULL)
        target->state = sprites[i].state = 1;
    }
}

static void
add_look (GArray *looks, LatheSprite sprite, int state, int facing)
{
  sprite.state = state;
  sprite.facing = facing;
  g_array_append_val (looks, sprite);
}

static void
list_looks (const LatheSprite *sprite, GArray *looks)
{
  switch (get_kind (sprite))
    {
    case LATHE_MAZE_PLAYER:
      for (int facing = 0; facing < 4; facing++)
        add_look (looks, *sprite, 0, facing);
      break;

    case LATHE_MAZE_TEMPO:
      for (size_t beat = 0; beat < MIN (strlen (lathe_sprite_get_text (sprite, "pattern")), 16);
           beat++)
        {
          LatheSprite posed = *sprite;

          lathe_maze_pose (&posed, beat);
          g_array_append_val (looks, posed);
        }
      break;

    case LATHE_MAZE_LOCK:
      for (int lit = 0, needs = lathe_maze_lock_count_indicators (sprite->state); lit <= needs;
           lit++)
        add_look (looks, *sprite, make_lock_state (needs, lit), 0);
      break;

    case LATHE_MAZE_CRATE:
    case LATHE_MAZE_EXIT:
    case LATHE_MAZE_TARGET:
    case LATHE_MAZE_CRUMBLE:
    case LATHE_MAZE_DOOR:
    case LATHE_MAZE_PLATE:
      add_look (looks, *sprite, !sprite->state, 0);
      break;

    default:
      break;
    }
}

const LathePainter lathe_painter_maze = {
  .id = "maze",
  .reach = 1,
  .draw_cell = lathe_maze_draw_cell,
  .get_cell_key = lathe_maze_get_cell_key,
  .get_terrain_color = lathe_maze_get_terrain_color,
  .get_sprite_color = get_sprite_color,
  .draw_sprite = draw_sprite,
  .draw_badge = draw_badge,
  .get_skin_turns = get_skin_turns,
  .shapes_ground = shapes_ground,
  .get_ground = lathe_maze_get_ground,
  .dress = dress,
  .list_looks = list_looks,
};
