package cairn.run;

import cairn.io.DataFile;
import cairn.io.Unmarked;
import cairn.io.UsageException;

/** A solution's text, under the name that the user knows it by. */
public record Source(String name, Language language, DataFile file) {
    public static Source of(DataFile file) {
        Language language = Language.of(file.baseName())
                .orElseThrow(() -> new UsageException("cannot tell the language of " + file.name()
                        + ": its name must end in .c, .cpp, .java or .py"));
        return new Source(file.name(), language, file);
    }

    /** Fails if the file cannot be read or its compiler is missing, before any time is spent on other solutions. */
    public void requireUsable() {
        bytes();
        compiler();
    }

    String compiler() {
        return Executables.require(language.compiler(), "to compile " + name);
    }

    byte[] bytes() {
        return file.read(in -> Unmarked.of(in).bytes().readAllBytes());
    }
}
