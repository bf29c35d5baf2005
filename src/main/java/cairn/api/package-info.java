/**
 * All that a plugin sees. Start at {@link cairn.api.Spec} or, to write a problem the long way, at
 * {@link cairn.api.Plugin}.
 *
 * <p>Throughout, {@code C} is one case of a problem, and a file is a list of cases. cairn calls all of a plugin's code on one
 * thread with a large stack, a file at a time, so it may keep scratch space in static fields.
 */
@NullMarked
package cairn.api;

import org.jspecify.annotations.NullMarked;
