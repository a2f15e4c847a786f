/* A short way to connect a signal to an object's own function. */

#pragma once

#include <glib-object.h>

/* Calls `callback (self, …)` for as long as @self lives. */
#define LATHE_FOLLOW(instance, signal, callback, self)                                             \
  g_signal_connect_object ((instance), (signal), G_CALLBACK (callback), (self), G_CONNECT_SWAPPED)
