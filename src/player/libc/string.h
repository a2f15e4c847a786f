/* The part of <string.h> that the runtime uses; see lathe-libc.c. */

#pragma once

#include <stddef.h>

/* Each of these is one instruction of WebAssembly. */
#define memcpy __builtin_memcpy
#define memmove __builtin_memmove
#define memset __builtin_memset

int memcmp (const void *a, const void *b, size_t length);
size_t strlen (const char *text);
int strncmp (const char *a, const char *b, size_t length);
int strcmp (const char *a, const char *b);
char *strchr (const char *text, int character);
size_t strspn (const char *text, const char *accepted);
