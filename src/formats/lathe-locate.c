/* Finds a file again within a folder, breadth first. */
#include "formats/lathe-locate.h"

#define MAX_FOLDERS 10000
#define IDENTITY G_FILE_ATTRIBUTE_STANDARD_SIZE "," G_FILE_ATTRIBUTE_ETAG_VALUE

static char *
dup_identity (GFile *file, GCancellable *cancellable)
{
  g_autoptr (GFileInfo) info =
    g_file_query_info (file, IDENTITY, G_FILE_QUERY_INFO_NONE, cancellable, NULL);

  if (info == NULL || !g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_ETAG_VALUE))
    return NULL;
  return g_strdup_printf ("%" G_GOFFSET_FORMAT " %s", g_file_info_get_size (info),
                          g_file_info_get_etag (info));
}

static void
add_subfolders (GPtrArray *folders, GFile *folder, GCancellable *cancellable)
{
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
    folder, G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE,
    G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, cancellable, NULL);
  GFileInfo *info;
  GFile *child;

  while (children != NULL && folders->len < MAX_FOLDERS
         && g_file_enumerator_iterate (children, &info, &child, cancellable, NULL) && info != NULL)
    if (g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY)
      g_ptr_array_add (folders, g_object_ref (child));
}

GFile *
lathe_locate_folder (GFile *file, GFile *top, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) folders = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *wanted = dup_identity (file, cancellable);

  if (wanted == NULL)
    return NULL;

  g_ptr_array_add (folders, g_object_ref (top));
  for (guint i = 0; i < folders->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      GFile *folder = folders->pdata[i];
      g_autoptr (GFile) namesake = g_file_get_child (folder, name);
      g_autofree char *identity = dup_identity (namesake, cancellable);

      if (g_strcmp0 (identity, wanted) == 0)
        return g_object_ref (folder);
      if (folders->len < MAX_FOLDERS)
        add_subfolders (folders, folder, cancellable);
    }
  return NULL;
}
