package cairn.problem.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.support.io.DataFile;
import cairn.support.io.FolderTransaction;
import cairn.support.io.Folders;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOSupplier;

/** Lists the files in a folder at any depth, without looking into hidden folders. */
public final class FolderContents {
    private FolderContents() {}

    /** Returns the files, following links. Each file or folder that cannot be listed goes to {@code unreadable} instead. */
    public static List<DataFile> files(Path folder, Consumer<DataFile> unreadable) throws IOException {
        List<FileTree.Entry> entries = walk(folder, Set.of(FileVisitOption.FOLLOW_LINKS), unreadable);
        return entries.stream()
                .filter(entry -> entry.kind() != FileTree.Kind.FOLDER)
                .map(FileTree.Entry::file)
                .toList();
    }

    /** Returns the files, folders and links. What cannot be listed fails to open. */
    static List<FileTree.Entry> entries(Path folder) throws IOException {
        List<FileTree.Entry> entries = new ArrayList<>();
        Consumer<DataFile> unreadable = file -> entries.add(new FileTree.Entry(file, FileTree.Kind.UNREADABLE, 0));
        entries.addAll(walk(folder, Set.of(), unreadable));
        return entries;
    }

    private static List<FileTree.Entry> walk(Path folder, Set<FileVisitOption> options, Consumer<DataFile> unreadable)
            throws IOException {
        List<FileTree.Entry> entries = new ArrayList<>();
        // The folder itself may be a link, since the user has named it.
        Path root = Files.isSymbolicLink(folder) ? folder.toRealPath() : folder;
        String start = folder + (folder.toString().endsWith(File.separator) ? "" : File.separator);
        Files.walkFileTree(root, options, Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                boolean isJunk = !inner.equals(root) && TestFiles.isJunk(String.valueOf(inner.getFileName()));
                if (!isJunk && FolderTransaction.isUnfinishedIn(inner)) {
                    visitFileFailed(inner, unfinishedSwap("it"));
                    return FileVisitResult.SKIP_SUBTREE;
                }
                entries.add(new FileTree.Entry(fileAt(inner, InputStream::nullInputStream), FileTree.Kind.FOLDER, 0));
                return isJunk ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                boolean isLink = attributes.isSymbolicLink() && options.isEmpty();
                DataFile found = fileAt(file, () -> {
                    // Opening a pipe would wait for ever.
                    if (attributes.isOther()) {
                        throw new IOException("it is not a regular file");
                    }
                    return isLink
                            ? new ByteArrayInputStream(
                                    Files.readSymbolicLink(file).toString().getBytes(UTF_8))
                            : Files.newInputStream(file);
                });
                entries.add(
                        new FileTree.Entry(found, isLink ? FileTree.Kind.LINK : FileTree.Kind.FILE, attributes.size()));
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) {
                if (!(e instanceof FileSystemLoopException)) {
                    unreadable.accept(fileAt(file, DataFile.unreadable(file, e).opener()));
                }
                return FileVisitResult.CONTINUE;
            }

            private DataFile fileAt(Path file, IOSupplier<InputStream> opener) {
                String relative = Folders.relative(root, file);
                String name =
                        relative.isEmpty() ? folder.toString() : start + relative.replace('/', File.separatorChar);
                return new DataFile(name, relative, opener);
            }
        });
        return entries;
    }

    /** The error for a folder that a killed build has left with part of one suite, or with parts of two. */
    static IOException unfinishedSwap(String where) {
        return new IOException("a build left an unfinished swap of files in " + where + " (" + FolderTransaction.JOURNAL
                + "); `cairn build` restores it");
    }
}
