/* The shared, copy-on-write tree of values. */

#include "core/lathe-value.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

typedef struct
{
  char *key; /* NULL in an array */
  LatheValue *value;
} Entry;

struct _LatheValue
{
  atomic_int references;
  LatheValueKind kind;
  union
  {
    bool truth;
    int64_t whole;
    double real;
    struct
    {
      Entry *entries;
      size_t count;
      size_t capacity;
    };
  };
  char text[];
};

static LatheValue *
new_value (LatheValueKind kind, size_t text_size)
{
  LatheValue *self = lathe_alloc (1, sizeof *self + text_size);

  atomic_init (&self->references, 1);
  self->kind = kind;
  return self;
}

static bool
has_entries (const LatheValue *self)
{
  return self != NULL && (self->kind == LATHE_VALUE_ARRAY || self->kind == LATHE_VALUE_OBJECT);
}

LatheValue *
lathe_value_new_null (void)
{
  return new_value (LATHE_VALUE_NULL, 0);
}

LatheValue *
lathe_value_new_bool (bool truth)
{
  LatheValue *self = new_value (LATHE_VALUE_BOOL, 0);

  self->truth = truth;
  return self;
}

LatheValue *
lathe_value_new_int (int64_t number)
{
  LatheValue *self = new_value (LATHE_VALUE_INT, 0);

  self->whole = number;
  return self;
}

LatheValue *
lathe_value_new_real (double number)
{
  LatheValue *self = new_value (LATHE_VALUE_REAL, 0);

  self->real = number;
  return self;
}

LatheValue *
lathe_value_new_text_sized (const char *text, size_t length)
{
  LatheValue *self = new_value (LATHE_VALUE_TEXT, length + 1);

  if (length > 0)
    memcpy (self->text, text, length);
  return self;
}

LatheValue *
lathe_value_new_text (const char *text)
{
  return lathe_value_new_text_sized (text, strlen (text));
}

LatheValue *
lathe_value_new_numeral (const char *digits)
{
  LatheValue *self = lathe_value_new_text (digits);

  self->kind = LATHE_VALUE_NUMERAL;
  return self;
}

LatheValue *
lathe_value_new_array (void)
{
  return new_value (LATHE_VALUE_ARRAY, 0);
}

LatheValue *
lathe_value_new_object (void)
{
  return new_value (LATHE_VALUE_OBJECT, 0);
}

LatheValue *
lathe_value_ref (const LatheValue *self)
{
  LatheValue *shared = (LatheValue *) self;

  if (shared != NULL)
    atomic_fetch_add_explicit (&shared->references, 1, memory_order_relaxed);
  return shared;
}

void
lathe_value_unref (LatheValue *self)
{
  if (self == NULL || atomic_fetch_sub (&self->references, 1) > 1)
    return;
  if (has_entries (self))
    {
      for (size_t i = 0; i < self->count; i++)
        {
          free (self->entries[i].key);
          lathe_value_unref (self->entries[i].value);
        }
      free (self->entries);
    }
  free (self);
}

LatheValueKind
lathe_value_get_kind (const LatheValue *self)
{
  return self != NULL ? self->kind : LATHE_VALUE_NULL;
}

static bool
entries_equal (const LatheValue *a, const LatheValue *b)
{
  if (a->count != b->count)
    return false;
  for (size_t i = 0; i < a->count; i++)
    {
      const char *key = a->entries[i].key;
      bool in_step = key == NULL || strcmp (key, b->entries[i].key) == 0;

      if (!lathe_value_equal (a->entries[i].value,
                              in_step ? b->entries[i].value : lathe_value_get (b, key)))
        return false;
    }
  return true;
}

bool
lathe_value_equal (const LatheValue *a, const LatheValue *b)
{
  if (a == b)
    return true;
  if (a == NULL || b == NULL)
    return false;
  if (lathe_value_is_whole (a) && lathe_value_is_whole (b))
    return lathe_value_as_int (a, 0) == lathe_value_as_int (b, 0);
  if (a->kind != b->kind)
    return false;
  if (has_entries (a))
    return entries_equal (a, b);
  if (a->kind == LATHE_VALUE_BOOL)
    return a->truth == b->truth;
  if (a->kind == LATHE_VALUE_REAL)
    return a->real == b->real;
  return a->kind == LATHE_VALUE_NULL || strcmp (a->text, b->text) == 0;
}

bool
lathe_value_as_bool (const LatheValue *self, bool fallback)
{
  return lathe_value_get_kind (self) == LATHE_VALUE_BOOL ? self->truth : fallback;
}

bool
lathe_value_is_whole (const LatheValue *self)
{
  if (lathe_value_get_kind (self) == LATHE_VALUE_REAL)
    return self->real >= -0x1p53 && self->real <= 0x1p53
           && self->real == (double) (int64_t) self->real;
  return lathe_value_get_kind (self) == LATHE_VALUE_INT;
}

int64_t
lathe_value_as_int (const LatheValue *self, int64_t fallback)
{
  if (!lathe_value_is_whole (self))
    return fallback;
  return self->kind == LATHE_VALUE_INT ? self->whole : (int64_t) self->real;
}

double
lathe_value_as_real (const LatheValue *self, double fallback)
{
  if (lathe_value_get_kind (self) == LATHE_VALUE_INT)
    return (double) self->whole;
  return lathe_value_get_kind (self) == LATHE_VALUE_REAL ? self->real : fallback;
}

const char *
lathe_value_as_text (const LatheValue *self, const char *fallback)
{
  return lathe_value_get_kind (self) == LATHE_VALUE_TEXT ? self->text : fallback;
}

const char *
lathe_value_as_numeral (const LatheValue *self)
{
  return lathe_value_get_kind (self) == LATHE_VALUE_NUMERAL ? self->text : NULL;
}

size_t
lathe_value_count (const LatheValue *self)
{
  return has_entries (self) ? self->count : 0;
}

const LatheValue *
lathe_value_at (const LatheValue *self, size_t index)
{
  return index < lathe_value_count (self) ? self->entries[index].value : NULL;
}

const char *
lathe_value_key_at (const LatheValue *self, size_t index)
{
  return index < lathe_value_count (self) ? self->entries[index].key : NULL;
}

static size_t
find_key (const LatheValue *self, const char *key)
{
  if (lathe_value_get_kind (self) == LATHE_VALUE_OBJECT && key != NULL)
    for (size_t i = 0; i < self->count; i++)
      if (self->entries[i].key[0] == key[0] && strcmp (self->entries[i].key, key) == 0)
        return i;
  return SIZE_MAX;
}

const LatheValue *
lathe_value_get (const LatheValue *self, const char *key)
{
  return lathe_value_at (self, find_key (self, key));
}

bool
lathe_value_get_bool (const LatheValue *self, const char *key, bool fallback)
{
  return lathe_value_as_bool (lathe_value_get (self, key), fallback);
}

int64_t
lathe_value_get_int (const LatheValue *self, const char *key, int64_t fallback)
{
  return lathe_value_as_int (lathe_value_get (self, key), fallback);
}

double
lathe_value_get_real (const LatheValue *self, const char *key, double fallback)
{
  return lathe_value_as_real (lathe_value_get (self, key), fallback);
}

const char *
lathe_value_get_text (const LatheValue *self, const char *key, const char *fallback)
{
  return lathe_value_as_text (lathe_value_get (self, key), fallback);
}

/* Makes *@slot a container of this kind that no one else holds. */
static LatheValue *
own (LatheValue **slot, LatheValueKind kind)
{
  LatheValue *old = *slot;
  bool fits = lathe_value_get_kind (old) == kind;
  LatheValue *self;

  if (fits && atomic_load (&old->references) == 1)
    return old;

  self = new_value (kind, 0);
  if (fits)
    {
      self->count = self->capacity = old->count;
      self->entries = LATHE_NEW (Entry, old->count);
      for (size_t i = 0; i < old->count; i++)
        self->entries[i] =
          (Entry){ lathe_copy_text (old->entries[i].key), lathe_value_ref (old->entries[i].value) };
    }
  lathe_value_unref (old);
  *slot = self;
  return self;
}

static void
remove_entry (LatheValue *self, size_t index)
{
  Entry removed = self->entries[index];

  self->count--;
  memmove (&self->entries[index], &self->entries[index + 1],
           (self->count - index) * sizeof (Entry));
  free (removed.key);
  lathe_value_unref (removed.value);
}

static void
replace_entry (LatheValue *self, size_t index, LatheValue *value)
{
  lathe_value_unref (self->entries[index].value);
  self->entries[index].value = value;
}

void
lathe_value_add_member (LatheValue **object, const char *key, LatheValue *value)
{
  Entry entry = { lathe_copy_text (key), value };
  LatheValue *self = own (object, LATHE_VALUE_OBJECT);

  LATHE_PUSH (self->entries, self->count, self->capacity) = entry;
}

void
lathe_value_set (LatheValue **object, const char *key, LatheValue *value)
{
  size_t index = find_key (*object, key);

  if (index != SIZE_MAX && value != NULL)
    replace_entry (own (object, LATHE_VALUE_OBJECT), index, value);
  else if (index != SIZE_MAX)
    remove_entry (own (object, LATHE_VALUE_OBJECT), index);
  else if (value != NULL)
    lathe_value_add_member (object, key, value);
  else if (lathe_value_get_kind (*object) != LATHE_VALUE_OBJECT)
    own (object, LATHE_VALUE_OBJECT);
}

void
lathe_value_set_bool (LatheValue **object, const char *key, bool truth)
{
  lathe_value_set (object, key, lathe_value_new_bool (truth));
}

void
lathe_value_set_int (LatheValue **object, const char *key, int64_t number)
{
  lathe_value_set (object, key, lathe_value_new_int (number));
}

void
lathe_value_set_real (LatheValue **object, const char *key, double number)
{
  lathe_value_set (object, key, lathe_value_new_real (number));
}

void
lathe_value_set_text (LatheValue **object, const char *key, const char *text)
{
  lathe_value_set (object, key, text != NULL ? lathe_value_new_text (text) : NULL);
}

void
lathe_value_insert (LatheValue **array, size_t index, LatheValue *value)
{
  LatheValue *self = own (array, LATHE_VALUE_ARRAY);

  index = LATHE_MIN (index, self->count);
  self->entries = lathe_reserve (self->entries, &self->capacity, self->count + 1, sizeof (Entry));
  memmove (&self->entries[index + 1], &self->entries[index],
           (self->count - index) * sizeof (Entry));
  self->entries[index] = (Entry){ NULL, value != NULL ? value : lathe_value_new_null () };
  self->count++;
}

void
lathe_value_append (LatheValue **array, LatheValue *value)
{
  lathe_value_insert (array, SIZE_MAX, value);
}

void
lathe_value_replace (LatheValue **array, size_t index, LatheValue *value)
{
  LatheValue *self = own (array, LATHE_VALUE_ARRAY);

  if (index < self->count)
    replace_entry (self, index, value);
  else
    lathe_value_append (array, value);
}

void
lathe_value_remove (LatheValue **array, size_t index)
{
  LatheValue *self = own (array, LATHE_VALUE_ARRAY);

  if (index < self->count)
    remove_entry (self, index);
}

LatheValue **
lathe_value_edit (LatheValue **object, const char *key)
{
  size_t index = find_key (*object, key);

  if (index == SIZE_MAX)
    {
      lathe_value_add_member (object, key, lathe_value_new_null ());
      index = (*object)->count - 1;
    }
  return &own (object, LATHE_VALUE_OBJECT)->entries[index].value;
}

LatheValue **
lathe_value_edit_at (LatheValue **array, size_t index)
{
  LatheValue *self = own (array, LATHE_VALUE_ARRAY);

  while (self->count <= index)
    lathe_value_append (array, lathe_value_new_null ());
  return &self->entries[index].value;
}

const char *
lathe_value_get_translated (const LatheValue *self,
                            const char *key,
                            const char *const *languages,
                            const char *fallback)
{
  const LatheValue *translations = lathe_value_get (self, "translations");

  for (; translations != NULL && languages != NULL && *languages != NULL; languages++)
    {
      const char *text = lathe_value_get_text (lathe_value_get (translations, *languages), key, "");

      if (text[0] != '\0')
        return text;
    }
  return lathe_value_get_text (self, key, fallback);
}
