/* Keeps one entry for each world that was asked about, and drops it when an edit touches it. */
#include "solve/jobs/lathe-live-verdicts.h"

#include "solve/jobs/lathe-scheduler.h"
#include "solve/jobs/lathe-verdict-cache.h"

#define BADGE_SHARE 10
#define HARDER_FACTOR 6
/* When more levels than this change at once, as on opening a file, all verdicts are dropped. */
#define MOST_WORLDS_DROPPED 64

/* Shared by the positions of a world's rooms, and by its job. */
typedef struct
{
  LatheLiveVerdicts *owner; /* NULL once it is stale */
  guint position;           /* where its first room was when last looked for */
  guint n_rooms;
  LatheVerdict *verdict;
  double seconds;            /* the budget that gave `verdict`, or that the job has */
  GCancellable *cancellable; /* while there is a job */
  LathePriority priority;
} Entry;

typedef struct
{
  Entry *entry;
  LatheProject *project;
  guint position;
  LatheSolveOptions options;
  char *known_solution;
  LatheJob *job;
} Request;

struct _LatheLiveVerdicts
{
  GObject parent_instance;

  LatheDocument *document;
  LatheProject *project;      /* the snapshot that `entries` speaks of */
  GPtrArray *entries;         /* by position; NULL where nothing was asked */
  GHashTable *last_solutions; /* by level id, to be replayed after an edit */
  int in_hand;
  double seconds;
  guint first_dropped; /* the run that "changed" has yet to announce */
  guint end_dropped;
  guint worlds_left; /* that this edit may drop one by one; 0 once all are dropped */
};

G_DEFINE_FINAL_TYPE (LatheLiveVerdicts, lathe_live_verdicts, G_TYPE_OBJECT)

static guint changed_signal;

static void
stop_job (Entry *entry)
{
  if (entry->cancellable == NULL)
    return;
  g_cancellable_cancel (entry->cancellable);
  g_clear_object (&entry->cancellable);
  entry->seconds = 0;
}

static void
clear_entry (gpointer data)
{
  lathe_verdict_unref (((Entry *) data)->verdict);
}

static void
release_entry (gpointer entry)
{
  if (entry != NULL)
    g_rc_box_release_full (entry, clear_entry);
}

static void
drop_entry (Entry *entry)
{
  if (entry == NULL)
    return;
  stop_job (entry);
  entry->owner = NULL;
}

static Entry *
peek_entry (LatheLiveVerdicts *self, guint position)
{
  Entry *entry = position < self->entries->len ? self->entries->pdata[position] : NULL;

  return entry != NULL && entry->owner != NULL ? entry : NULL;
}

static Entry *
ensure_entry (LatheLiveVerdicts *self, guint position)
{
  Entry *entry = peek_entry (self, position);
  g_autoptr (GArray) rooms = NULL;

  if (entry != NULL)
    return entry;

  rooms = lathe_project_list_rooms (self->project, position);
  entry = g_rc_box_new0 (Entry);
  *entry = (Entry){ self, g_array_index (rooms, guint, 0), rooms->len };
  for (guint i = 0; i < rooms->len; i++)
    {
      gpointer *slot = &self->entries->pdata[g_array_index (rooms, guint, i)];

      drop_entry (*slot);
      release_entry (*slot);
      *slot = i == 0 ? entry : g_rc_box_acquire (entry);
    }
  return entry;
}

static void
note_dropped (LatheLiveVerdicts *self, guint first, guint end)
{
  self->first_dropped = MIN (self->first_dropped, first);
  self->end_dropped = MAX (self->end_dropped, end);
}

static void
drop_all (LatheLiveVerdicts *self)
{
  for (guint i = 0; i < self->entries->len; i++)
    drop_entry (self->entries->pdata[i]);
  note_dropped (self, 0, G_MAXUINT);
  self->worlds_left = 0;
}

/* Drops the verdicts that depend on this level being, or not being, in @project. */
static void
drop_world (LatheLiveVerdicts *self, const LatheProject *project, guint position)
{
  g_autoptr (GArray) rooms = NULL;

  if (self->worlds_left == 0)
    return;
  if (--self->worlds_left == 0
      || lathe_project_is_id_repeated (
        project, lathe_level_get_id (lathe_project_get_level (project, position))))
    {
      drop_all (self);
      return;
    }

  rooms = lathe_project_list_rooms (project, position);
  for (guint i = 0; i < rooms->len; i++)
    {
      guint room = g_array_index (rooms, guint, i);

      drop_entry (self->entries->pdata[room]);
      note_dropped (self, room, room + 1);
    }
}

static gboolean
share_definitions (const LatheProject *a, const LatheProject *b)
{
  static const char *const keys[] = { "tables", "object_types" };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (lathe_project_get_field (a, keys[i]) != lathe_project_get_field (b, keys[i]))
      return FALSE;
  return TRUE;
}

static GHashTable *
index_levels (const LatheProject *project, guint position, guint n_levels)
{
  GHashTable *positions = g_hash_table_new (NULL, NULL);

  for (guint i = position; i < position + n_levels; i++)
    g_hash_table_insert (positions, (gpointer) lathe_project_get_level (project, i),
                         GUINT_TO_POINTER (i + 1));
  return positions;
}

/* A level that only moved keeps its entry. */
static void
follow_levels (LatheLiveVerdicts *self, const LatheProject *before, const LatheProject *after)
{
  g_autoptr (GHashTable) old_positions = NULL;
  g_autoptr (GHashTable) new_positions = NULL;
  g_autofree gpointer *carried = NULL;
  guint position, removed, added, n_following;

  lathe_project_diff (before, after, &position, &removed, &added);
  old_positions = index_levels (before, position, removed);
  new_positions = index_levels (after, position, added);
  carried = g_new0 (gpointer, added);

  for (guint i = position; i < position + removed; i++)
    if (!g_hash_table_contains (new_positions, lathe_project_get_level (before, i)))
      drop_world (self, before, i);
  for (guint i = position; i < position + removed; i++)
    {
      guint moved =
        GPOINTER_TO_UINT (g_hash_table_lookup (new_positions, lathe_project_get_level (before, i)));
      Entry *entry = g_steal_pointer (&self->entries->pdata[i]);

      if (moved != 0 && carried[moved - 1 - position] == NULL)
        carried[moved - 1 - position] = entry;
      else
        {
          drop_entry (entry);
          release_entry (entry);
        }
    }

  n_following = self->entries->len - position - removed;
  if (added > removed)
    g_ptr_array_set_size (self->entries, position + added + n_following);
  if (added != removed && n_following > 0)
    {
      memmove (self->entries->pdata + position + added, self->entries->pdata + position + removed,
               n_following * sizeof (gpointer));
      note_dropped (self, position, position + added + n_following);
    }
  g_ptr_array_set_size (self->entries, position + added + n_following);
  for (guint i = 0; i < added; i++)
    self->entries->pdata[position + i] = carried[i];

  for (guint i = position; i < position + added; i++)
    if (!g_hash_table_contains (old_positions, lathe_project_get_level (after, i)))
      drop_world (self, after, i);
  if (added > 0)
    note_dropped (self, position, position + added);
}

/* Every call begins with this, since other handlers of the document's signal may run before ours.
 */
static void
catch_up (LatheLiveVerdicts *self)
{
  const LatheProject *project = lathe_document_get_project (self->document);
  g_autoptr (LatheProject) before = NULL;

  if (project == self->project)
    return;

  before = g_steal_pointer (&self->project);
  self->project = lathe_project_ref (project);
  self->worlds_left = MOST_WORLDS_DROPPED;
  if (!share_definitions (before, project))
    drop_all (self);
  follow_levels (self, before, project);
}

static void
announce (Entry *entry)
{
  LatheLiveVerdicts *self = entry->owner;
  guint end;

  if (entry->n_rooms > 1 || peek_entry (self, entry->position) != entry)
    g_ptr_array_find (self->entries, entry, &entry->position);
  end = entry->position;
  for (guint n_seen = 0; n_seen < entry->n_rooms && end < self->entries->len; end++)
    n_seen += self->entries->pdata[end] == entry;
  g_signal_emit (self, changed_signal, 0, entry->position, end - entry->position);
}

static void
take_verdict (gpointer message, gpointer data)
{
  Entry *entry = ((Request *) data)->entry;
  const LatheVerdict *verdict = message;

  if (entry->owner != NULL)
    catch_up (entry->owner);
  if (entry->owner == NULL)
    return;

  lathe_verdict_unref (entry->verdict);
  entry->verdict = lathe_verdict_ref (verdict);
  if (!verdict->provisional)
    g_clear_object (&entry->cancellable);
  if (verdict->solution != NULL)
    g_hash_table_insert (entry->owner->last_solutions, g_strdup (verdict->level),
                         g_strdup (verdict->solution));
  announce (entry);
}

static void
post_progress (const LatheVerdict *so_far, gpointer data)
{
  lathe_job_post (((Request *) data)->job, take_verdict, lathe_verdict_ref (so_far),
                  (GDestroyNotify) lathe_verdict_unref);
}

static gpointer
solve_in_thread (LatheJob *job, gpointer data, GCancellable *cancellable, GError **error)
{
  Request *request = data;
  g_autoptr (LatheWorld) world = lathe_world_new (request->project, request->position);

  request->job = job;
  request->options.known_solution = request->known_solution;
  request->options.progress = post_progress;
  request->options.progress_data = request;
  return lathe_solve_cached (world, &request->options, cancellable, error);
}

static void
on_solved (GObject *source, GAsyncResult *result, gpointer request)
{
  g_autoptr (LatheVerdict) verdict = lathe_scheduler_finish (result, NULL);

  if (verdict != NULL)
    take_verdict (verdict, request);
}

static void
free_request (gpointer data)
{
  Request *request = data;

  release_entry (request->entry);
  lathe_project_unref (request->project);
  g_free (request->known_solution);
  g_free (request);
}

static char *
dup_last_solution (LatheLiveVerdicts *self, guint position)
{
  g_autoptr (GArray) rooms = lathe_project_list_rooms (self->project, position);
  const char *solution = NULL;

  for (guint i = 0; i < rooms->len && solution == NULL; i++)
    solution = g_hash_table_lookup (self->last_solutions,
                                    lathe_level_get_id (lathe_project_get_level (
                                      self->project, g_array_index (rooms, guint, i))));
  return g_strdup (solution);
}

/* Starts a search, unless one that is as good has run or is on its way. */
static Entry *
request_verdict (LatheLiveVerdicts *self, guint position, LathePriority priority, double seconds)
{
  Entry *entry = ensure_entry (self, position);
  Request *request;

  if (entry->verdict != NULL && lathe_verdict_is_final (entry->verdict))
    return entry;
  if (entry->seconds >= seconds && (entry->cancellable == NULL || entry->priority <= priority))
    return entry;

  stop_job (entry);
  entry->cancellable = g_cancellable_new ();
  entry->seconds = seconds;
  entry->priority = priority;

  request = g_new0 (Request, 1);
  request->entry = g_rc_box_acquire (entry);
  request->project = lathe_project_ref (self->project);
  request->position = position;
  request->known_solution = dup_last_solution (self, position);
  request->options.budget.seconds = seconds;
  request->options.budget.background = priority != LATHE_PRIORITY_IN_HAND;
  request->options.n_threads = priority == LATHE_PRIORITY_IN_HAND ? g_get_num_processors () : 1;
  lathe_scheduler_run (priority, solve_in_thread, request, free_request,
                       (GDestroyNotify) lathe_verdict_unref, entry->cancellable, on_solved,
                       request);
  return entry;
}

static void
request_in_hand (LatheLiveVerdicts *self, double seconds)
{
  if (self->in_hand >= 0 && (guint) self->in_hand < self->entries->len)
    request_verdict (self, self->in_hand, LATHE_PRIORITY_IN_HAND, seconds);
}

static void
on_document_changed (LatheLiveVerdicts *self)
{
  guint first, end;

  catch_up (self);
  request_in_hand (self, self->seconds);

  first = self->first_dropped;
  end = MIN (self->end_dropped, self->entries->len);
  self->first_dropped = G_MAXUINT;
  self->end_dropped = 0;
  if (first < end)
    g_signal_emit (self, changed_signal, 0, first, end - first);
}

static void
lathe_live_verdicts_dispose (GObject *object)
{
  LatheLiveVerdicts *self = LATHE_LIVE_VERDICTS (object);

  if (self->document != NULL)
    g_signal_handlers_disconnect_by_data (self->document, self);
  drop_all (self);
  self->in_hand = -1;
  G_OBJECT_CLASS (lathe_live_verdicts_parent_class)->dispose (object);
}

static void
lathe_live_verdicts_finalize (GObject *object)
{
  LatheLiveVerdicts *self = LATHE_LIVE_VERDICTS (object);

  for (guint i = 0; i < self->entries->len; i++)
    release_entry (self->entries->pdata[i]);
  g_ptr_array_unref (self->entries);
  g_hash_table_unref (self->last_solutions);
  g_clear_pointer (&self->project, lathe_project_unref);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (lathe_live_verdicts_parent_class)->finalize (object);
}

static void
lathe_live_verdicts_class_init (LatheLiveVerdictsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lathe_live_verdicts_dispose;
  G_OBJECT_CLASS (klass)->finalize = lathe_live_verdicts_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
}

static void
lathe_live_verdicts_init (LatheLiveVerdicts *self)
{
  self->entries = g_ptr_array_new ();
  self->last_solutions = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->in_hand = -1;
  self->seconds = LATHE_DEFAULT_SECONDS;
  self->first_dropped = G_MAXUINT;
}

LatheLiveVerdicts *
lathe_live_verdicts_new (LatheDocument *document)
{
  LatheLiveVerdicts *self = g_object_new (LATHE_TYPE_LIVE_VERDICTS, NULL);

  self->document = g_object_ref (document);
  self->project = lathe_project_ref (lathe_document_get_project (document));
  g_ptr_array_set_size (self->entries, lathe_project_count_levels (self->project));
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_AFTER | G_CONNECT_SWAPPED);
  return self;
}

void
lathe_live_verdicts_set_in_hand (LatheLiveVerdicts *self, int position)
{
  Entry *put_down;
  guint old_position = self->in_hand;

  catch_up (self);
  put_down = peek_entry (self, old_position);
  self->in_hand = position;
  if (put_down != NULL && put_down != peek_entry (self, position) && put_down->cancellable != NULL)
    {
      stop_job (put_down);
      request_verdict (self, old_position, LATHE_PRIORITY_VISIBLE, self->seconds / BADGE_SHARE);
    }
  request_in_hand (self, self->seconds);
}

const LatheVerdict *
lathe_live_verdicts_get (LatheLiveVerdicts *self, guint position)
{
  catch_up (self);
  if (position >= self->entries->len)
    return NULL;

  request_in_hand (self, self->seconds);
  return request_verdict (self, position, LATHE_PRIORITY_VISIBLE, self->seconds / BADGE_SHARE)
    ->verdict;
}

const LatheVerdict *
lathe_live_verdicts_peek (LatheLiveVerdicts *self, guint position)
{
  catch_up (self);
  return peek_entry (self, position) != NULL ? peek_entry (self, position)->verdict : NULL;
}

gboolean
lathe_live_verdicts_is_busy (LatheLiveVerdicts *self, guint position)
{
  catch_up (self);
  return peek_entry (self, position) != NULL && peek_entry (self, position)->cancellable != NULL;
}

void
lathe_live_verdicts_request_all (LatheLiveVerdicts *self)
{
  catch_up (self);
  for (guint i = 0; i < self->entries->len; i++)
    request_verdict (self, i, LATHE_PRIORITY_BACKGROUND, self->seconds / BADGE_SHARE);
}

void
lathe_live_verdicts_set_seconds (LatheLiveVerdicts *self, double seconds)
{
  g_return_if_fail (seconds > 0);

  catch_up (self);
  self->seconds = seconds;
  request_in_hand (self, seconds);
}

void
lathe_live_verdicts_try_harder (LatheLiveVerdicts *self)
{
  Entry *entry;

  catch_up (self);
  entry = peek_entry (self, self->in_hand);
  if (entry == NULL)
    return;
  request_in_hand (self, MAX (entry->seconds, self->seconds) * HARDER_FACTOR);
  announce (entry);
}
