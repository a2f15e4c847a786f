/* The libFuzzer target for the reader that $LATHE_READER names; see tests/hardening/fuzz. */

#include <stdint.h>

#include "hardening/lathe-reading-trial.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);

  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  lathe_try_reading (g_getenv ("LATHE_READER"), bytes);
  return 0;
}
