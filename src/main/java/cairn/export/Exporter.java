package cairn.export;

import cairn.io.AtomicFile;
import cairn.io.UsageException;
import cairn.io.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Writes one judge's package. */
public interface Exporter {
    List<String> FORMATS = List.of("zip", "kattis", "domjudge", "icpc", "hydro", "fps");

    /** A finished package, with the judges' caps that it breaks and how to import it. */
    final class Packaged {
        private final String fileName;
        private final byte[] content;
        private final List<String> warnings;
        private final String howToImport;

        Packaged(String fileName, byte[] content, List<String> warnings, String howToImport) {
            this.fileName = fileName;
            this.content = content;
            this.warnings = warnings;
            this.howToImport = howToImport;
        }

        /** Writes the package into a folder, whole or not at all, and returns its path. */
        public Path writeInto(Path folder) {
            Path file = folder.resolve(fileName);
            AtomicFile.write(file, content);
            return file;
        }

        public List<String> warnings() {
            return warnings;
        }

        public String howToImport() {
            return howToImport;
        }
    }

    Packaged export(Bundle bundle) throws IOException;

    static Exporter named(String format) {
        return switch (format) {
            case "zip" -> new PlainZip();
            case "kattis" -> new KattisLegacy();
            case "domjudge" -> new Domjudge();
            case "icpc" -> new Icpc();
            case "hydro" -> new Hydro();
            case "fps" -> new Fps();
            default -> throw new UsageException(Words.unknown("format", format, FORMATS));
        };
    }
}
