/** The two bundled problems. A plugin that adds tests or mistakes to one of them finds its key and its cases here. */
@NullMarked
package cairn.games;

import org.jspecify.annotations.NullMarked;
