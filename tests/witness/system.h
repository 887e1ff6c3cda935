/* What driver.c needs of Linux: from the C library, or from freestanding.c. */
#include <stddef.h>
#include <stdint.h>

#if __STDC_HOSTED__
#include <sys/mman.h>
#include <unistd.h>
#else
enum { PROT_NONE = 0, PROT_READ = 1, PROT_WRITE = 2, MAP_PRIVATE = 2, MAP_ANONYMOUS = 32 };
long read(int file, void *to, size_t size);
long write(int file, const void *from, size_t size);
void *mmap(void *hint, size_t size, int protection, int flags, int file, long offset);
int mprotect(void *start, size_t size, int protection);
_Noreturn void _exit(int status);
#endif
