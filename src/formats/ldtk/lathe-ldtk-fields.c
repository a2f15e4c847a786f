/* The fields of LDtk's levels and entities as a map's properties, and back. */

#include "formats/ldtk/lathe-ldtk.h"

static const struct
{
  const char *property;
  const char *shown; /* LDtk's "__type" */
  const char *type;
  const char *editor; /* the kind of its value in "realEditorValues" */
} kinds[] = {
  { "string", "String", "F_String", "V_String" },
  { "string", "Multilines", "F_Text", "V_String" },
  { "int", "Int", "F_Int", "V_Int" },
  { "float", "Float", "F_Float", "V_Float" },
  { "bool", "Bool", "F_Bool", "V_Bool" },
  { "color", "Color", "F_Color", "V_Int" },
  { "file", "FilePath", "F_Path", "V_String" },
};

/* Enums, points and references are text. */
static gsize
find_kind (const LatheValue *field)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_str_equal (kinds[i].shown, lathe_value_get_text (field, "__type", "")))
      return i;

  return 0;
}

static LatheValue *
read_value (const LatheValue *value)
{
  g_autofree char *text = NULL;
  LatheValue *items;

  if (lathe_value_get (value, "cx") != NULL)
    text = g_strdup_printf ("%d,%d", lathe_map_get_int (value, "cx", 0),
                            lathe_map_get_int (value, "cy", 0));
  else if (lathe_value_get (value, "entityIid") != NULL)
    text = g_strdup (lathe_value_get_text (value, "entityIid", ""));

  if (text != NULL || lathe_value_get_kind (value) == LATHE_VALUE_NULL)
    return lathe_value_new_text (text != NULL ? text : "");

  if (lathe_value_get_kind (value) != LATHE_VALUE_ARRAY)
    return lathe_value_ref (value);

  items = lathe_value_new_array ();
  LATHE_EACH_VALUE (element, value)
    {
      LatheValue *item = NULL;

      lathe_value_set (&item, "value", read_value (element));
      lathe_value_set_text (&item, "type",
                            lathe_map_name_property_type (lathe_value_get (item, "value")));
      lathe_value_append (&items, item);
    }

  return items;
}

void
lathe_ldtk_read_fields (LatheValue **owner,
                        const LatheValue *instances,
                        const LatheValue *definitions)
{
  LATHE_EACH_VALUE (instance, instances)
    {
      const LatheValue *value = lathe_value_get (instance, "__value");
      g_autoptr (LatheValue) note = lathe_ldtk_dup_note (
        lathe_ldtk_find (definitions, lathe_value_get_int (instance, "defUid", -1)));
      gsize kind = find_kind (instance);
      LatheValue *property = NULL;

      if (lathe_value_get_kind (value) == LATHE_VALUE_NULL)
        continue;

      /* A bool cannot be null, so this is how one of ours is left out. */
      if (note != NULL && !lathe_value_as_bool (value, TRUE)
          && lathe_value_get (note, "default") == NULL
          && lathe_value_get_kind (
               lathe_value_at (lathe_value_get (instance, "realEditorValues"), 0))
               == LATHE_VALUE_NULL)
        continue;

      lathe_value_set_text (
        &property, "name",
        lathe_value_get_text (note, "name", lathe_value_get_text (instance, "__identifier", "")));
      lathe_value_set (&property, "value", read_value (value));
      lathe_value_set_text (&property, "type",
                            kind > 0
                              ? kinds[kind].property
                              : lathe_map_name_property_type (lathe_value_get (property, "value")));
      lathe_value_append (lathe_value_edit (owner, "properties"), property);
    }
}

/* The kind of field that can hold PROPERTY, or -1. A colour with an alpha is text. */
static int
choose_kind (const LatheValue *property)
{
  const char *type = lathe_value_get_text (property, "type", "string");
  const char *text = lathe_value_get_text (property, "value", "");

  if (lathe_map_word_in (type, "class list"))
    return -1;

  if (g_str_equal (type, "color") && strlen (text) != 7)
    return 0;

  for (int i = 2; i < (int) G_N_ELEMENTS (kinds); i++)
    if (g_str_equal (kinds[i].property, g_str_equal (type, "object") ? "int" : type))
      return i;

  return strchr (text, '\n') != NULL;
}

/* Whether DEFINITION is the field for PROPERTY. */
static gboolean
holds (const LatheValue *definition, const LatheValue *property)
{
  const char *name = lathe_value_get_text (property, "name", "");
  g_autoptr (LatheValue) note = lathe_ldtk_dup_note (definition);

  if (note == NULL)
    return g_str_equal (lathe_value_get_text (definition, "identifier", ""), name);

  return g_str_equal (lathe_value_get_text (note, "name", ""), name)
         && (int) find_kind (definition) == choose_kind (property);
}

static LatheValue *
new_editor_value (gsize kind, const LatheValue *value)
{
  LatheValue *wrapper = NULL;

  lathe_value_set_text (&wrapper, "id", kinds[kind].editor);
  lathe_value_append (lathe_value_edit (&wrapper, "params"),
                      g_str_equal (kinds[kind].shown, "Color") ? lathe_value_new_int (
                        lathe_color_parse (lathe_value_as_text (value, ""), 0) & 0xffffff)
                                                               : lathe_value_ref (value));
  return wrapper;
}

void
lathe_ldtk_define_fields (LatheLdtkDefs *self,
                          LatheValue **definitions,
                          const LatheValue *owner,
                          const LatheProperty *list)
{
  LATHE_EACH_VALUE (property, lathe_value_get (owner, "properties"))
    {
      const char *name = lathe_value_get_text (property, "name", "");
      const LatheProperty *declared = lathe_properties_find (list, name);
      int kind = choose_kind (property);
      g_autoptr (LatheValue) note = NULL;
      g_autoptr (LatheValue) usual = NULL;
      LatheValue **field;
      gboolean found = kind < 0;
      gboolean made;

      LATHE_EACH_VALUE (definition, *definitions)
        found = found || holds (definition, property);

      if (found)
        continue;

      if (declared != NULL
          && (declared->kind == LATHE_PROPERTY_BOOL || (declared->flags & LATHE_PROPERTY_REQUIRED)))
        usual = lathe_property_new_default (declared);
      if (usual != NULL
          && !g_str_equal (lathe_map_name_property_type (usual), kinds[kind].property))
        g_clear_pointer (&usual, lathe_value_unref);

      lathe_value_set_text (&note, "name", name);
      lathe_value_set_text (&note, "type", kinds[kind].shown);
      if (usual != NULL)
        lathe_value_set (&note, "default", lathe_value_ref (usual));

      field = lathe_value_edit_at (
        definitions,
        lathe_ldtk_defs_ensure (self, definitions, LATHE_LDTK_FIELD, note, G_MAXSIZE, &made));
      lathe_value_set_text (field, "__type", kinds[kind].shown);
      lathe_value_set_text (field, "type", kinds[kind].type);
      if (usual != NULL)
        lathe_value_set (field, "defaultOverride", new_editor_value (kind, usual));
    }
}

static void
set_value (LatheValue **instance, const LatheValue *definition, const LatheValue *value)
{
  gsize kind = find_kind (definition);

  lathe_value_set (instance, "realEditorValues", lathe_value_new_array ());
  if (value != NULL)
    {
      lathe_value_set (instance, "__value", lathe_value_ref (value));
      lathe_value_append (lathe_value_edit (instance, "realEditorValues"),
                          new_editor_value (kind, value));
    }
  else if (lathe_value_get_bool (definition, "isArray", FALSE))
    lathe_value_set (instance, "__value", lathe_value_new_array ());
  else
    lathe_value_set (instance, "__value",
                     g_str_equal (kinds[kind].shown, "Bool") ? lathe_value_new_bool (FALSE)
                                                             : lathe_value_new_null ());
}

LatheValue *
lathe_ldtk_write_fields (LatheTransfer *transfer,
                         const LatheValue *definitions,
                         const LatheValue *owner,
                         const LatheValue *kept)
{
  LatheValue *instances = lathe_value_new_array ();
  size_t unplaced = lathe_value_count (lathe_value_get (owner, "properties"));

  LATHE_EACH_VALUE (definition, definitions)
    {
      const char *type = lathe_value_get_text (definition, "__type", "");
      gboolean simple = g_str_equal (kinds[find_kind (definition)].shown, type)
                        || g_str_has_prefix (type, "LocalEnum.");
      const LatheValue *value = NULL;
      const LatheValue *before = NULL;
      LatheValue *instance = NULL;

      LATHE_EACH_VALUE (property, lathe_value_get (owner, "properties"))
        if (holds (definition, property))
          value = lathe_value_get (property, "value");

      LATHE_EACH_VALUE (old, kept)
        if (lathe_value_equal (lathe_value_get (old, "defUid"),
                               lathe_value_get (definition, "uid")))
          before = old;

      unplaced -= value != NULL && unplaced > 0;
      lathe_map_copy_member (&instance, "__identifier", definition, "identifier");
      lathe_map_copy_member (&instance, "__type", definition, "__type");
      lathe_map_copy_member (&instance, "defUid", definition, "uid");
      lathe_value_set (&instance, "__tile", lathe_value_new_null ());
      if (before != NULL
          && (!simple
              || (value != NULL && lathe_value_equal (value, lathe_value_get (before, "__value")))))
        lathe_map_overlay (&instance, before);
      else
        set_value (&instance, definition, simple ? value : NULL);

      lathe_value_append (&instances, instance);
    }

  if (unplaced > 0)
    lathe_transfer_warn (
      transfer,
      _ ("LDtk has no field for a property that is a class or a list, so those were left out."));

  return instances;
}
