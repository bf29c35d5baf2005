package cairn.formats.read;

import static cairn.problem.CheckerProtocol.HUSTOJ;
import static cairn.problem.CheckerProtocol.KATTIS;
import static cairn.problem.CheckerProtocol.TESTLIB;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.exec.source.Language;
import cairn.problem.CheckerProtocol;
import cairn.problem.JuryProgram;
import cairn.problem.ProblemFolder;
import cairn.problem.builder.GivenFacts;
import cairn.support.io.AtomicFile;
import cairn.support.io.DataFile;
import cairn.support.io.Resources;
import cairn.support.io.TempDir;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Loads a package's checkers, interactors and validators. In a package that cairn itself wrote, it finds the setter's
 * own program inside the adapter for the target judge, since a program cannot be wrapped twice.
 */
final class PackagePrograms {

    private PackagePrograms() {}

    /** Loads a program that is one source. {@code role} is for errors, as in "checker". */
    static JuryProgram load(PackageRoot root, String role, Path source, CheckerProtocol protocol) {
        if (!ProblemFolder.isSource(source)) {
            throw root.error("the " + role + " " + root.relative(source) + " is not in " + Language.listTitles());
        }
        String text = DataFile.of(source).read(in -> new String(in.readNBytes(1 << 24), ISO_8859_1));
        // The prelude is known by its end, which is the same in every release.
        String prelude = "elsewhere, write it with testlib.h\"\n#endif\n\n";
        String epilogue = "\n" + Resources.resource("cairn/formats/epilogue.c");
        if (!text.startsWith("#define CAIRN_") || !text.contains(prelude) || !text.endsWith(epilogue)) {
            return JuryProgram.of(source, protocol);
        }
        String original = text.substring(text.indexOf(prelude) + prelude.length(), text.length() - epilogue.length());
        Path unwrapped = new TempDir().folder().resolve(source.getFileName());
        AtomicFile.write(unwrapped, original.getBytes(ISO_8859_1));
        CheckerProtocol other = text.contains("#define CAIRN_HUSTOJ 1\n") ? HUSTOJ : TESTLIB;
        return JuryProgram.of(unwrapped, text.contains("#define CAIRN_KATTIS 1\n") ? KATTIS : other);
    }

    /** The program with this role, as in "checker", if cairn wrote the scripts that call it by Kattis's protocol. */
    static Optional<JuryProgram> behindScripts(JuryProgram scripted, String role) {
        String run = scripted.isScripted() ? DataFile.of(scripted.source()).latin1Text() : "";
        CheckerProtocol protocol = run.contains("\"$2\" \"$output\"") ? HUSTOJ : TESTLIB;
        return scripted.files().entrySet().stream()
                .filter(file -> file.getKey().startsWith(role + ".") && run.contains("# Written by cairn"))
                .findFirst()
                .map(file -> JuryProgram.of(file.getValue(), protocol));
    }

    /** Loads a checker whose protocol is not stated. */
    static JuryProgram loadChecker(PackageRoot root, Path file) {
        return load(root, "checker", file, GivenFacts.protocolOf(file));
    }
}
