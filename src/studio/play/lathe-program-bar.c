/* The programmed list, which is kept as text in the rule set's notation. */

#include "studio/play/lathe-program-bar.h"

#include "studio/board/lathe-overlay.h"
#include "studio/lathe-widgets.h"

#define GHOST_OPACITY 0.55

struct _LatheProgramBar
{
  GtkBox parent_instance;

  /* The pane's, which outlive this. */
  LatheSession *session;
  LatheBoard *board;

  GtkWidget *entry;
  GtkWidget *run;
  GtkWidget *step;

  LatheMoves moves;
  const char *unread; /* the part of the entry's text that is no move, or NULL */
  LathePreview *preview;
  size_t n_handed_over; /* how many of the first moves the session is about to make */
};

G_DEFINE_FINAL_TYPE (LatheProgramBar, lathe_program_bar, GTK_TYPE_BOX)

static void
report (LatheProgramBar *self)
{
  guint n_legal = self->preview->n_legal;
  gboolean faulty = n_legal < self->moves.count || self->unread != NULL;
  g_autofree char *text = NULL;

  if (self->preview->outcome == LATHE_OUTCOME_WON && n_legal > 0)
    text = g_strdup_printf (_ ("The list wins at move %u."), n_legal);
  else if (self->preview->outcome == LATHE_OUTCOME_LOST && n_legal > 0)
    text = g_strdup_printf (_ ("The list loses at move %u."), n_legal);
  else if (n_legal < self->moves.count)
    text = g_strdup_printf (_ ("Move %u of the list cannot be made."), n_legal + 1);
  else if (faulty)
    text = g_strdup_printf (_ ("Move %u of the list cannot be read."), n_legal + 1);
  else if (self->preview->outcome == LATHE_OUTCOME_PLAYING)
    text = g_strdup (_ (
      "Moves now join the list. Enter runs it, N makes one move, and Backspace removes the last."));

  lathe_set_css_class (self->entry, "error", faulty);
  if (text != NULL)
    g_signal_emit_by_name (self, "report", text);
}

void
lathe_program_bar_refresh (LatheProgramBar *self)
{
  const LatheGame *game = lathe_session_get_game (self->session);

  g_clear_pointer (&self->preview, lathe_preview_free);
  self->moves.count = 0;
  self->unread = NULL;
  if (game == NULL || !gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  self->unread =
    lathe_moves_parse (&self->moves, game, gtk_editable_get_text (GTK_EDITABLE (self->entry)));
  self->preview = lathe_preview_new (game, lathe_session_get_position (self->session),
                                     self->moves.items, self->moves.count);
  gtk_widget_set_sensitive (self->run, self->preview->n_legal > 0);
  gtk_widget_set_sensitive (self->step, self->preview->n_legal > 0);
  g_signal_emit_by_name (self, "changed");
  report (self);
}

static void
text_edited (LatheProgramBar *self)
{
  if (self->n_handed_over > 0)
    lathe_session_stop (self->session);
  self->n_handed_over = 0;
  lathe_program_bar_refresh (self);
}

/* Makes the text these of the moves, and then @rest. */
static void
write_moves (LatheProgramBar *self, size_t first, size_t count, const char *rest)
{
  g_autofree char *moves =
    lathe_moves_print (self->moves.items + first, count, lathe_session_get_game (self->session));
  g_autofree char *text = g_strconcat (moves, rest, NULL);

  g_signal_handlers_block_by_func (self->entry, text_edited, self);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), text);
  gtk_editable_set_position (GTK_EDITABLE (self->entry), -1);
  g_signal_handlers_unblock_by_func (self->entry, text_edited, self);
  lathe_program_bar_refresh (self);
}

void
lathe_program_bar_append (LatheProgramBar *self, LatheMove move)
{
  g_autoptr (LathePreview) trial = NULL;

  if (self->preview == NULL)
    return;

  trial =
    lathe_preview_new (lathe_session_get_game (self->session), self->preview->position, &move, 1);
  if (self->preview->n_legal < self->moves.count || self->unread != NULL)
    return;
  if (trial->n_legal == 0)
    {
      g_signal_emit_by_name (self, "report", _ ("That move cannot be made where the list ends."));
      return;
    }

  lathe_moves_append (&self->moves, move);
  write_moves (self, 0, self->moves.count, NULL);
}

gboolean
lathe_program_bar_drop_last (LatheProgramBar *self)
{
  if (self->moves.count == 0 && self->unread == NULL)
    return FALSE;

  lathe_session_stop (self->session);
  self->n_handed_over = 0;
  write_moves (self, 0, self->moves.count - (self->unread == NULL), NULL);
  return TRUE;
}

void
lathe_program_bar_clear (LatheProgramBar *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
}

static void
hand_over (LatheProgramBar *self, size_t at_most)
{
  lathe_session_settle (self->session);
  if (self->preview == NULL)
    return;

  self->n_handed_over = MIN (at_most, self->preview->n_legal);
  lathe_session_run (self->session, self->moves.items, self->n_handed_over, LATHE_PACE_WATCH);
  lathe_session_advance (self->session, 0);
}

void
lathe_program_bar_run (LatheProgramBar *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  hand_over (self, G_MAXSIZE);
}

void
lathe_program_bar_step (LatheProgramBar *self)
{
  hand_over (self, 1);
}

static void
session_stepped (LatheProgramBar *self)
{
  if (self->n_handed_over == 0 || self->moves.count == 0)
    return;

  self->n_handed_over--;
  write_moves (self, 1, self->moves.count - 1, self->unread);
}

static void
session_state_changed (LatheProgramBar *self)
{
  if (!lathe_session_is_running (self->session))
    self->n_handed_over = 0;
}

static void
forget_game (LatheProgramBar *self)
{
  g_clear_pointer (&self->preview, lathe_preview_free);
}

static void
draw_ghosts (cairo_t *cr,
             const LatheScene *scene,
             const LathePicture *now,
             const LathePicture *then)
{
  for (size_t i = 0; i < then->n_sprites; i++)
    {
      const LatheSprite *ghost = &then->sprites[i];
      const LatheSprite *twin = i < now->n_sprites && now->sprites[i].id == ghost->id
                                  ? &now->sprites[i]
                                  : lathe_picture_find (now, ghost->id);

      if (twin == NULL || !lathe_cell_equal (twin->cell, ghost->cell))
        {
          LathePose pose = lathe_scene_get_pose (scene, ghost);

          pose.opacity = GHOST_OPACITY;
          lathe_scene_draw_sprite (scene, cr, ghost, &pose);
        }
    }
}

static void
draw_preview (cairo_t *cr, const LatheBoardView *view, gpointer data)
{
  LatheProgramBar *self = data;
  const LathePreview *preview = lathe_program_bar_get_preview (self);
  const LatheAnimation *shown = lathe_session_get_animation (self->session);
  gboolean lost;

  if (preview == NULL || preview->n_legal == 0 || lathe_session_is_busy (self->session))
    return;

  lost = preview->outcome == LATHE_OUTCOME_LOST;
  lathe_play_view_draw_trail (cr, view, preview, lost ? LATHE_OVERLAY_ERROR : LATHE_PLAY_PURPLE);
  if (preview->picture.room == shown->picture.room)
    draw_ghosts (cr, view->scene, &shown->picture, &preview->picture);
  if (lost && preview->trail->len > 0)
    lathe_overlay_draw_label (
      cr, view,
      lathe_grid_get_centre (view->grid,
                             g_array_index (preview->trail, LatheCell, preview->trail->len - 1)),
      0.6, "×", LATHE_OVERLAY_ERROR);
}

const LathePreview *
lathe_program_bar_get_preview (LatheProgramBar *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self)) ? self->preview : NULL;
}

void
lathe_program_bar_join (LatheProgramBar *self, LatheSession *session, LatheBoard *board)
{
  self->session = session;
  self->board = board;
  lathe_board_add_overlay (board, LATHE_OVERLAY_LINES, draw_preview, self);
  g_signal_connect_object (session, "loaded", G_CALLBACK (forget_game), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "stepped", G_CALLBACK (session_stepped), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "state-changed", G_CALLBACK (session_state_changed), self,
                           G_CONNECT_SWAPPED);
  /* After the pane, so that the report is not replaced by its usual message. */
  g_signal_connect_object (session, "changed", G_CALLBACK (lathe_program_bar_refresh), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static GtkWidget *
add_button (LatheProgramBar *self, const char *icon_name, const char *name, GCallback clicked)
{
  GtkWidget *button = lathe_icon_button_new (icon_name, name, NULL);

  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_box_append (GTK_BOX (self), button);
  g_signal_connect_swapped (button, "clicked", clicked, self);
  return button;
}

static void
lathe_program_bar_finalize (GObject *object)
{
  LatheProgramBar *self = LATHE_PROGRAM_BAR (object);

  forget_game (self);
  lathe_moves_clear (&self->moves);
  G_OBJECT_CLASS (lathe_program_bar_parent_class)->finalize (object);
}

static void
lathe_program_bar_class_init (LatheProgramBarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lathe_program_bar_finalize;
  g_signal_new ("changed", LATHE_TYPE_PROGRAM_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("report", LATHE_TYPE_PROGRAM_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
lathe_program_bar_init (LatheProgramBar *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "play-bar");

  self->entry = g_object_new (GTK_TYPE_ENTRY, "hexpand", TRUE, "margin-end", 4, "width-chars", 8,
                              "placeholder-text", _ ("List of moves"), NULL);
  gtk_widget_add_css_class (self->entry, "monospace");
  lathe_set_accessible_name (self->entry, _ ("List of moves"));
  gtk_box_append (GTK_BOX (self), self->entry);
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (text_edited), self);
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (lathe_program_bar_run), self);

  self->run = add_button (self, "media-seek-forward-symbolic", _ ("Run the List"),
                          G_CALLBACK (lathe_program_bar_run));
  self->step = add_button (self, "media-skip-forward-symbolic", _ ("Make One Move of the List"),
                           G_CALLBACK (lathe_program_bar_step));
  add_button (self, "edit-clear-all-symbolic", _ ("Clear the List"),
              G_CALLBACK (lathe_program_bar_clear));
}
