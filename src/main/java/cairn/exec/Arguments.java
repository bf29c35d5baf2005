package cairn.exec;

import java.nio.file.Path;
import java.util.List;

/**
 * The arguments of a run, with the files that they hand to the program. In the sandbox it can use no others. Paths among
 * the words must be absolute, since a program runs in a folder of its own.
 */
public record Arguments(List<String> words, List<Path> readable, List<Path> writable) {
    public static final Arguments NONE = of(List.of());

    /** Arguments that name no file. */
    public static Arguments of(List<String> words) {
        return new Arguments(words, List.of(), List.of());
    }
}
