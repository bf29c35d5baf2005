/**
 * All that a plugin sees. Start at {@link cairn.api.Plugin}.
 *
 * <p>Throughout, {@code C} is one case of a problem, and a file is a list of cases. cairn calls a plugin's parts from
 * several threads at once, so they must not share state that changes.
 */
@NullMarked
package cairn.api;

import org.jspecify.annotations.NullMarked;
