/**
 * The API for problem setters. Start at {@link cairn.api.Spec} or, to define each part of a problem yourself, at
 * {@link cairn.api.Plugin}.
 *
 * <p>Throughout, {@code C} is one case of a problem, and a file is a list of cases. cairn calls all of a plugin's code
 * on one thread with a large stack, a file at a time, so a plugin may keep working memory in static fields.
 */
@NullMarked
package cairn.api;

import org.jspecify.annotations.NullMarked;
