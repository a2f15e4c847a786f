/* The format of LDtk's projects. */

#include "formats/lathe-format.h"
#include "formats/ldtk/lathe-ldtk.h"

static LatheFit
sniff (GBytes *bytes, const char *head)
{
  if (lathe_format_head_has_member (head, "format", "puzzle-lathe"))
    return LATHE_FIT_NONE;

  return lathe_format_head_has_member (head, "jsonVersion", NULL)
             || lathe_format_head_has_member (head, "app", "LDtk")
           ? LATHE_FIT_CERTAIN
           : LATHE_FIT_NONE;
}

const LatheFormat lathe_format_ldtk = {
  .id = "ldtk",
  .name = N_ ("LDtk Project"),
  .extensions = { "ldtk" },
  .flags = LATHE_FORMAT_SEVERAL_FILES,
  .sniff = sniff,
  .read = lathe_ldtk_read,
  .write = lathe_ldtk_write,
  .accepts = lathe_export_accepts,
};
