#if !__has_attribute(no_sanitize_coverage)
#error this compiler would count the steps of the counter
#endif
#ifdef __cplusplus
extern "C" {
#endif
static long long cairn_unread_steps;
long long *cairn_steps = &cairn_unread_steps;
__attribute__((no_sanitize_coverage)) void __sanitizer_cov_trace_pc(void) { ++*cairn_steps; }
#ifdef __cplusplus
}
#endif
