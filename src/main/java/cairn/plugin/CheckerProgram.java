package cairn.plugin;

import java.nio.file.Path;
import java.util.SortedMap;

/**
 * A setter's checker as a program.
 *
 * @param kattis whether it follows Kattis's convention, rather than testlib's
 * @param files all that lies with it, by name, such as its headers
 */
public record CheckerProgram(Path source, boolean kattis, SortedMap<String, Path> files) {}
