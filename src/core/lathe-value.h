/* A tree of JSON-like data: objects' properties, settings, tables, and keys we do not know.
 *
 * Values are shared by reference count, between threads too, and never change once shared. The
 * functions that take a `LatheValue **` copy the node first if anyone else holds it, so building
 * is in place and editing a snapshot leaves the snapshot alone. Every getter accepts NULL and a
 * value of the wrong kind. */

#pragma once

#include "core/lathe-base.h"

typedef struct _LatheValue LatheValue;

typedef enum
{
  LATHE_VALUE_NULL,
  LATHE_VALUE_BOOL,
  LATHE_VALUE_INT,
  LATHE_VALUE_REAL,
  /* A number that fits neither of the above, kept as it was written. */
  LATHE_VALUE_NUMERAL,
  LATHE_VALUE_TEXT,
  LATHE_VALUE_ARRAY,
  LATHE_VALUE_OBJECT, /* keeps its keys in the order in which they were first set */
} LatheValueKind;

LatheValue *lathe_value_new_null (void);
LatheValue *lathe_value_new_bool (bool truth);
LatheValue *lathe_value_new_int (int64_t number);
LatheValue *lathe_value_new_real (double number);
LatheValue *lathe_value_new_numeral (const char *digits);
LatheValue *lathe_value_new_text (const char *text);
LatheValue *lathe_value_new_text_sized (const char *text, size_t length);
LatheValue *lathe_value_new_array (void);
LatheValue *lathe_value_new_object (void);

LatheValue *lathe_value_ref (const LatheValue *self);
void lathe_value_unref (LatheValue *self);

LatheValueKind lathe_value_get_kind (const LatheValue *self);
/* Deep. The order of an object's keys does not count. */
bool lathe_value_equal (const LatheValue *a, const LatheValue *b);

bool lathe_value_as_bool (const LatheValue *self, bool fallback);
/* A real with no fraction counts as an int, and an int as a real. */
bool lathe_value_is_whole (const LatheValue *self);
int64_t lathe_value_as_int (const LatheValue *self, int64_t fallback);
double lathe_value_as_real (const LatheValue *self, double fallback);
const char *lathe_value_as_text (const LatheValue *self, const char *fallback);
const char *lathe_value_as_numeral (const LatheValue *self);

/* The items of an array, or the members of an object. */
size_t lathe_value_count (const LatheValue *self);
const LatheValue *lathe_value_at (const LatheValue *self, size_t index);
const char *lathe_value_key_at (const LatheValue *self, size_t index);

const LatheValue *lathe_value_get (const LatheValue *self, const char *key);
bool lathe_value_get_bool (const LatheValue *self, const char *key, bool fallback);
int64_t lathe_value_get_int (const LatheValue *self, const char *key, int64_t fallback);
double lathe_value_get_real (const LatheValue *self, const char *key, double fallback);
const char *lathe_value_get_text (const LatheValue *self, const char *key, const char *fallback);

/* These take over @value. A *@object that is NULL, or no object, becomes an empty one first.
 * A NULL @value or @text removes the key. */
void lathe_value_set (LatheValue **object, const char *key, LatheValue *value);
void lathe_value_set_bool (LatheValue **object, const char *key, bool truth);
void lathe_value_set_int (LatheValue **object, const char *key, int64_t number);
void lathe_value_set_real (LatheValue **object, const char *key, double number);
void lathe_value_set_text (LatheValue **object, const char *key, const char *text);
/* For readers of large objects: does not look whether the key is there already. */
void lathe_value_add_member (LatheValue **object, const char *key, LatheValue *value);

/* The same for arrays. */
void lathe_value_append (LatheValue **array, LatheValue *value);
void lathe_value_insert (LatheValue **array, size_t index, LatheValue *value);
void lathe_value_replace (LatheValue **array, size_t index, LatheValue *value);
void lathe_value_remove (LatheValue **array, size_t index);

/* The slot of a member or item, to change it in turn; it holds until *@object next changes:
 *   lathe_value_set_int (lathe_value_edit (&fields, "settings"), "step_cost", 12);
 * A missing member is added as null. */
LatheValue **lathe_value_edit (LatheValue **object, const char *key);
LatheValue **lathe_value_edit_at (LatheValue **array, size_t index);

/* Text that may come in several languages. @self has it under @key, and may have
 * "translations": {"fr": {KEY: "…"}}. @languages ends with NULL, best first, and may be NULL. */
const char *lathe_value_get_translated (const LatheValue *self,
                                        const char *key,
                                        const char *const *languages,
                                        const char *fallback);
