package cairn.cli.command;

import static cairn.cli.command.Invocation.STANDARD_INPUT;

import cairn.cli.view.InputErrorView;
import cairn.input.report.InvalidInputException;
import cairn.input.report.ValidationReport;
import cairn.support.io.AtomicFile;
import cairn.support.io.DataFile;
import cairn.support.io.NamedOutputStream;
import cairn.support.io.TempDir;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOBiFunction;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.output.DeferredFileOutputStream;

/** The files that a command reads and writes. It remembers what is read, so that a mistyped output name destroys none of it. */
public final class CommandFiles {
    private final Invocation call;
    private final List<File> protectedFiles = new ArrayList<>();
    private final AtomicLong bytesRead = new AtomicLong();

    CommandFiles(Invocation call) {
        this.call = call;
    }

    /** A file to read, or standard input for "-". No output may replace it. */
    DataFile input(String name) {
        protect(name.equals(STANDARD_INPUT) ? "/dev/stdin" : name);
        return replaceableInput(name);
    }

    /** A file to read, or standard input for "-", that this command may replace. */
    DataFile replaceableInput(String name) {
        return counted(
                name.equals(STANDARD_INPUT) ? DataFile.of("stdin", call.terminal.in()) : DataFile.of(Path.of(name)));
    }

    /** Wraps a file so that the bytes read from it show in the progress line. */
    DataFile counted(DataFile file) {
        if (!call.terminal.showsProgress()) {
            return file;
        }
        return new DataFile(file.name(), file.relative(), () -> new ProxyInputStream(file.open()) {
            @Override
            protected void afterRead(int count) {
                bytesRead.addAndGet(Math.max(0, count));
            }
        });
    }

    /** What the progress line shows: the workers' jobs, or else how much has been read. */
    public String progress() {
        String jobs = call.workers.progress();
        return !jobs.isEmpty() ? jobs : bytesRead.get() > 0 ? Phrases.size(bytesRead.get()) + " read" : "working";
    }

    /** Records that the command reads a file. A name that is no file, such as an entry of a zip, does no harm. */
    synchronized void protect(String name) {
        protectedFiles.add(new File(name));
    }

    /** The path of a file to write, which must not be one that this command reads. */
    synchronized Path output(String name) {
        Path output = Path.of(name);
        call.catalog().files().forEach(file -> protect(file.toString()));
        Stream<Path> read = protectedFiles.stream().filter(File::isFile).map(File::toPath);
        if (Files.isRegularFile(output) && read.anyMatch(file -> Uncheck.apply(Files::isSameFile, file, output))) {
            throw new UsageException("writing " + output + " would replace the file being read; choose another name");
        }
        return outsidePackages(output);
    }

    /** Returns the path of a file or folder to write, which must not lie in another judge's package. */
    Path outsidePackages(Path path) {
        if (call.catalog().isInPackage(path)) {
            throw new UsageException(path + " lies in the package, which cairn never changes; write somewhere else");
        }
        return path;
    }

    /** The file of {@code -o}, or empty if the result goes to standard output. */
    Optional<String> resultFile() {
        return call.value(Flag.OUTPUT_FILE).filter(name -> !name.equals("-"));
    }

    /** Writes the command's result to the file of {@code -o}, or to standard output. Either gets all of it or nothing. */
    void writeResult(IOConsumer<OutputStream> result) throws IOException {
        if (resultFile().isPresent()) {
            AtomicFile.write(output(resultFile().get()), result);
            return;
        }
        try (TempDir temp = new TempDir()) {
            DeferredFileOutputStream buffer = temp.newBuffer();
            try (OutputStream out =
                    new BufferedOutputStream(new NamedOutputStream(buffer, "a temporary file"), 1 << 16)) {
                result.accept(out);
            }
            buffer.writeTo(call.terminal.out());
        }
    }

    /** Writes what {@code conversion} makes of an input as the result, unless the input has an error worse than its layout. */
    void convert(DataFile input, IOBiFunction<InputStream, OutputStream, ValidationReport> conversion)
            throws IOException {
        writeResult(out -> {
            ValidationReport report = input.read(in -> conversion.apply(in, out));
            if (!report.isReadable()) {
                throw new InvalidInputException(input.name(), report);
            }
            InputErrorView.warnAboutLayout(call.terminal, input.name(), report);
        });
    }
}
