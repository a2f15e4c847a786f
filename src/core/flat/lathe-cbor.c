/* The subset of CBOR that values need. The runtime may use the C library alone, hence no libcbor.
 */

#include "core/flat/lathe-cbor.h"

#include <stdlib.h>
#include <string.h>

enum
{
  MAJOR_UNSIGNED = 0,
  MAJOR_NEGATIVE = 1,
  MAJOR_TEXT = 3,
  MAJOR_ARRAY = 4,
  MAJOR_MAP = 5,
  MAJOR_SIMPLE = 7,
};

enum
{
  INFO_FALSE = 20,
  INFO_TRUE = 21,
  INFO_NULL = 22,
  INFO_ONE_BYTE = 24,
  INFO_EIGHT_BYTES = 27,
};

/* A value takes about 80 bytes of memory, however few it took in the file. */
#define MAX_VALUES 8000000

static void
write_sized_head (LatheBuffer *out, int major, int info, uint64_t argument)
{
  uint8_t bytes[9] = { (uint8_t) (major << 5 | info) };
  int length = info < INFO_ONE_BYTE ? 0 : 1 << (info - INFO_ONE_BYTE);

  for (int i = length; i > 0; i--, argument >>= 8)
    bytes[i] = (uint8_t) argument;
  lathe_buffer_append (out, bytes, (size_t) length + 1);
}

static void
write_head (LatheBuffer *out, int major, uint64_t argument)
{
  int wide =
    INFO_ONE_BYTE + (argument > UINT8_MAX) + (argument > UINT16_MAX) + (argument > UINT32_MAX);

  write_sized_head (out, major, argument < INFO_ONE_BYTE ? (int) argument : wide, argument);
}

static void
write_text (LatheBuffer *out, const char *text)
{
  write_head (out, MAJOR_TEXT, strlen (text));
  lathe_buffer_append_text (out, text);
}

void
lathe_cbor_write (LatheBuffer *out, const LatheValue *value)
{
  LatheValueKind kind = lathe_value_get_kind (value);
  int64_t whole = lathe_value_as_int (value, 0);
  double real = lathe_value_as_real (value, 0);
  uint64_t bits;

  switch (kind)
    {
    case LATHE_VALUE_NULL:
      write_head (out, MAJOR_SIMPLE, INFO_NULL);
      break;
    case LATHE_VALUE_BOOL:
      write_head (out, MAJOR_SIMPLE, lathe_value_as_bool (value, false) ? INFO_TRUE : INFO_FALSE);
      break;
    case LATHE_VALUE_INT:
      write_head (out, whole < 0 ? MAJOR_NEGATIVE : MAJOR_UNSIGNED,
                  (uint64_t) (whole < 0 ? ~whole : whole));
      break;
    case LATHE_VALUE_REAL:
      memcpy (&bits, &real, sizeof bits);
      write_sized_head (out, MAJOR_SIMPLE, INFO_EIGHT_BYTES, bits);
      break;
    case LATHE_VALUE_NUMERAL:
    case LATHE_VALUE_TEXT:
      write_text (out, lathe_value_as_text (value, lathe_value_as_numeral (value)));
      break;
    case LATHE_VALUE_ARRAY:
    case LATHE_VALUE_OBJECT:
      write_head (out, kind == LATHE_VALUE_ARRAY ? MAJOR_ARRAY : MAJOR_MAP,
                  lathe_value_count (value));
      for (size_t i = 0; i < lathe_value_count (value); i++)
        {
          if (kind == LATHE_VALUE_OBJECT)
            write_text (out, lathe_value_key_at (value, i));
          lathe_cbor_write (out, lathe_value_at (value, i));
        }
      break;
    }
}

typedef struct
{
  const uint8_t *at;
  size_t left;
  size_t n_values;
} Reader;

static const uint8_t *
take (Reader *reader, uint64_t length)
{
  const uint8_t *bytes = reader->at;

  if (length > reader->left)
    return NULL;
  reader->at += length;
  reader->left -= (size_t) length;
  return bytes;
}

static bool
read_head (Reader *reader, int *major, int *info, uint64_t *argument)
{
  const uint8_t *bytes = take (reader, 1);
  size_t length;

  if (bytes == NULL || (bytes[0] & 31) > INFO_EIGHT_BYTES)
    return false;
  *major = bytes[0] >> 5;
  *info = bytes[0] & 31;
  *argument = (uint64_t) *info;
  if (*info < INFO_ONE_BYTE)
    return true;

  length = (size_t) 1 << (*info - INFO_ONE_BYTE);
  bytes = take (reader, length);
  *argument = 0;
  for (size_t i = 0; bytes != NULL && i < length; i++)
    *argument = *argument << 8 | bytes[i];
  return bytes != NULL;
}

static LatheValue *read_value (Reader *reader, int depth);

static LatheValue *
read_entries (Reader *reader, bool keyed, uint64_t count, int depth)
{
  LatheValue *container = keyed ? lathe_value_new_object () : lathe_value_new_array ();

  for (uint64_t i = 0; i < count; i++)
    {
      LatheValue *key = keyed ? read_value (reader, depth) : NULL;
      const char *name = lathe_value_as_text (key, NULL);
      LatheValue *value = !keyed || name != NULL ? read_value (reader, depth) : NULL;

      if (value != NULL && keyed)
        lathe_value_add_member (&container, name, value);
      else if (value != NULL)
        lathe_value_append (&container, value);
      lathe_value_unref (key);

      if (value == NULL)
        {
          lathe_value_unref (container);
          return NULL;
        }
    }
  return container;
}

static LatheValue *
read_simple (int info, uint64_t bits)
{
  double real;

  if (info == INFO_FALSE || info == INFO_TRUE)
    return lathe_value_new_bool (info == INFO_TRUE);
  if (info == INFO_NULL)
    return lathe_value_new_null ();
  memcpy (&real, &bits, sizeof real);
  return info == INFO_EIGHT_BYTES && __builtin_isfinite (real) ? lathe_value_new_real (real) : NULL;
}

static LatheValue *
read_value (Reader *reader, int depth)
{
  const uint8_t *text;
  uint64_t argument;
  int major;
  int info;

  if (depth > LATHE_MAX_DEPTH || ++reader->n_values > MAX_VALUES
      || !read_head (reader, &major, &info, &argument))
    return NULL;

  switch (major)
    {
    case MAJOR_UNSIGNED:
    case MAJOR_NEGATIVE:
      if (argument > INT64_MAX)
        return NULL;
      return lathe_value_new_int (major == MAJOR_NEGATIVE ? ~(int64_t) argument
                                                          : (int64_t) argument);
    case MAJOR_TEXT:
      text = take (reader, argument);
      return text != NULL ? lathe_value_new_text_sized ((const char *) text, (size_t) argument)
                          : NULL;
    case MAJOR_ARRAY:
    case MAJOR_MAP:
      return argument <= reader->left
               ? read_entries (reader, major == MAJOR_MAP, argument, depth + 1)
               : NULL;
    case MAJOR_SIMPLE:
      return read_simple (info, argument);
    default:
      return NULL;
    }
}

LatheValue *
lathe_cbor_read (const void *bytes, size_t length)
{
  Reader reader = { bytes, length };
  LatheValue *value = read_value (&reader, 0);

  if (reader.left == 0)
    return value;
  lathe_value_unref (value);
  return NULL;
}
