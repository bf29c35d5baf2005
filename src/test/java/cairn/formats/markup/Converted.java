package cairn.formats.markup;

import cairn.formats.read.PackageReader;
import cairn.formats.read.PackageRoot;
import cairn.problem.OriginalText;
import cairn.problem.OriginalText.Kind;
import java.nio.file.Path;
import java.util.Map;

/** A reader of a package that has only statements, to see what becomes of them. */
final class Converted extends PackageReader {
    private Converted(Path folder) {
        super("a package", new PackageRoot("pack", folder), "p");
    }

    /** Reads a statement in which ↵ stands for a line end. */
    static Converted of(Path folder, Kind markup, String source) {
        Converted reader = new Converted(folder);
        new StatementReader(reader, reader.root, markup, "")
                .addStatement("en", "T", "s", Map.of("", source.replace('↵', '\n')));
        return reader;
    }

    @Override
    public String read() {
        return "T";
    }

    boolean isLeftOut() {
        return task.statements().byLanguage().isEmpty();
    }

    /** The Markdown below the title. */
    String body() {
        return task.statements()
                .byLanguage()
                .get("en")
                .replaceFirst("^# T\n*", "")
                .stripTrailing()
                .replace('\n', '↵');
    }

    OriginalText original() {
        return task.statements().originals().get("en");
    }

    String losses() {
        return String.join("\n", original().losses());
    }
}
