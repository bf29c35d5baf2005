/* Written by cairn. Once all the program's own variables are ready, this calls its main with the translated arguments. */
#if defined(__linux__) && defined(__cplusplus)
static const char cairn_ran = cairn_run();
#elif defined(__linux__)
__attribute__((constructor)) static void cairn_last(void) { cairn_run(); }
#endif
