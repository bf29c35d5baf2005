package cairn.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cairn.io.Scratch;
import cairn.io.UsageException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** How each language is made ready: a copy of the source under a name of our choosing, and the commands for it. */
record Toolchain(List<String> compile, List<String> run) {
    /** Saves the source in {@code home}, where the compiler will also put the program. */
    static Toolchain prepare(Source source, RunRules rules, Path home) throws IOException {
        List<String> flags = rules.flags(source.language());
        return switch (source.language()) {
            case C -> machineCode(source, flags, home.resolve("solution.c"));
            case CPP -> machineCode(source, flags, home.resolve("solution.cpp"));
            case JAVA -> java(source, flags, home, rules.memoryMib());
            case PYTHON -> python(source, flags, home.resolve("solution.py"));
        };
    }

    private static Toolchain machineCode(Source source, List<String> flags, Path file) {
        save(file, source.bytes());
        Path program = file.resolveSibling("solution");
        // Its own headers lie beside the original. The flags come after the file, as libraries must.
        Path beside = requireNonNull(Path.of(source.name()).toAbsolutePath().getParent());
        return new Toolchain(
                line(source.compiler(), "-DONLINE_JUDGE", "-iquote", beside, "-o", program, file, flags, "-lm"),
                line(program));
    }

    private static Toolchain java(Source source, List<String> flags, Path home, long memoryMib) throws IOException {
        // Decoding replaces what is not UTF-8, such as a comment in GBK, which javac would refuse.
        String text = new String(source.bytes(), UTF_8);
        JavaSource names =
                JavaSource.of(text, FilenameUtils.getBaseName(source.file().baseName()));
        Path file = home.resolve(names.fileName());
        save(file, text.getBytes(UTF_8));
        List<String> quickStart = List.of("-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1");
        // Only the part of a stack that is used is resident. Java refuses one over 1 GiB.
        long stackMib = Math.min(1024, Math.max(64, memoryMib));
        return new Toolchain(
                line(source.compiler(), quickStart, "-encoding", "UTF-8", "-d", home, flags, file),
                line(
                        Executables.require("java", "to run " + source.name()),
                        List.of("-Xmx" + memoryMib + "m", "-Xss" + stackMib + "m"),
                        List.of("-XX:+UseSerialGC", "-XX:-UsePerfData", "-Djava.io.tmpdir=."),
                        List.of("-cp", home, names.mainClass())));
    }

    private static Toolchain python(Source source, List<String> flags, Path file) {
        // Python refuses what is not UTF-8, unless the source declares its encoding.
        byte[] bytes = source.bytes();
        String text = new String(bytes, UTF_8);
        boolean declared = text.lines().limit(2).anyMatch(line -> line.matches("\\s*#.*coding[:=].*"));
        save(file, declared ? bytes : text.getBytes(UTF_8));
        return new Toolchain(line(source.compiler(), "-m", "py_compile", file), line(source.compiler(), flags, file));
    }

    private static void save(Path file, byte[] text) {
        try (OutputStream out = Scratch.create(file)) {
            out.write(text);
        } catch (IOException e) {
            throw UsageException.of("write", file, e);
        }
    }

    /** A command line, from words and lists of words. */
    private static List<String> line(Object... parts) {
        return Stream.of(parts)
                .<Object>flatMap(part -> part instanceof List<?> words ? words.stream() : Stream.of(part))
                .map(Object::toString)
                .toList();
    }
}
