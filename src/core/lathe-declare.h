/* Shorthand for the commonest entry in a list of LatheProperty. */

#pragma once

#include "core/lathe-schema.h"

#define LATHE_NUMBER(id, name, help, value, least, most)                                           \
  {                                                                                                \
    id, name, help, LATHE_PROPERTY_INT, .default_number = (value), .minimum = (least),             \
                                        .maximum = (most)                                          \
  }
