/* libFuzzer's way in. PLUMBLINE_FUZZ names the target. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  const FuzzTarget *target = fuzz_targets;
  g_autoptr (GString) text = g_string_new_len ((const char *) data, (gssize) size);

  while (target->name != NULL && g_strcmp0 (target->name, g_getenv ("PLUMBLINE_FUZZ")) != 0)
    target++;
  if (target->name == NULL)
    g_error ("PLUMBLINE_FUZZ names no target");
  target->read (text->str, text->len);
  return 0;
}
