package cairn.formats.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.problem.CheckerProtocol;
import cairn.problem.JuryProgram;
import cairn.support.io.AtomicFile;
import cairn.support.io.DataFile;
import cairn.support.io.Resources;
import cairn.support.io.TempDir;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the setter's own checker or interactor again in what cairn has wrapped around it for a judge. */
final class ExportedPrograms {
    private ExportedPrograms() {}

    /** For one source in C or C++. It could not be wrapped a second time. */
    static Optional<JuryProgram> unwrapped(Path source) {
        String text = DataFile.of(source).read(in -> new String(in.readNBytes(1 << 24), ISO_8859_1));
        String prelude = Resources.resource("cairn/formats/prelude.c") + "\n";
        String epilogue = "\n" + Resources.resource("cairn/formats/epilogue.c");
        if (!text.startsWith("#define CAIRN_") || !text.contains(prelude) || !text.endsWith(epilogue)) {
            return Optional.empty();
        }
        Path own = new TempDir().folder().resolve(source.getFileName());
        AtomicFile.write(
                own,
                text.substring(text.indexOf(prelude) + prelude.length(), text.length() - epilogue.length())
                        .getBytes(ISO_8859_1));
        CheckerProtocol convention = Stream.of(CheckerProtocol.KATTIS, CheckerProtocol.HUSTOJ)
                .filter(each -> text.contains("#define CAIRN_" + each + " 1\n"))
                .findFirst()
                .orElse(CheckerProtocol.TESTLIB);
        return Optional.of(JuryProgram.of(own, convention));
    }

    /** For the program in a role, as in "checker", among the scripts that call it by Kattis's convention. */
    static Optional<JuryProgram> behindScripts(JuryProgram scripted, String role) {
        String run = scripted.isScripted() ? DataFile.of(scripted.source()).rawText() : "";
        return scripted.files().entrySet().stream()
                .filter(file ->
                        run.contains("# Written by cairn") && file.getKey().startsWith(role + "."))
                .findFirst()
                .map(file -> JuryProgram.of(
                        file.getValue(),
                        run.contains("\"$2\" \"$output\"") ? CheckerProtocol.HUSTOJ : CheckerProtocol.TESTLIB));
    }
}
