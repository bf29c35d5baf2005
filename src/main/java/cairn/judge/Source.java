package cairn.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.suite.DataFile;
import cairn.suite.Solution;
import cairn.suite.UsageException;
import cairn.text.Unmarked;

/** A solution's text, under the name that the user knows it by. */
public record Source(String name, Language language, DataFile file) {
    public static Source of(DataFile file) {
        Language language = Language.of(file.baseName())
                .orElseThrow(() -> new UsageException("cannot tell the language of " + file.name()
                        + ": its name must end in .c, .cpp, .java or .py"));
        return new Source(file.name(), language, file);
    }

    public static Source of(Solution solution) {
        return of(DataFile.of(solution.path(), solution.source().getBytes(UTF_8)));
    }

    /** Fails if the file cannot be read or its compiler is missing, before any time is spent on other solutions. */
    public void requireUsable() {
        bytes();
        compiler();
    }

    String compiler() {
        return Tools.require(language.compiler(), "to compile " + name);
    }

    byte[] bytes() {
        return file.read(in -> Unmarked.of(in).bytes().readAllBytes());
    }
}
