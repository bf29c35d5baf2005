package cairn.problem.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.support.io.DataFile;
import cairn.support.io.FolderTransaction;
import cairn.support.io.Folders;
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
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;

/** Lists the files in a folder at any depth, without looking into hidden folders. */
final class FolderContents {
    private FolderContents() {}

    /** Returns the files, folders and links. What cannot be listed fails to open. */
    static List<FileTree.Entry> of(Path folder, Set<FileVisitOption> options) throws IOException {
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
                add(inner, FileTree.Kind.FOLDER, 0, InputStream::nullInputStream);
                return isJunk ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (attributes.isOther()) {
                    // Opening a pipe would wait for ever.
                    add(
                            file,
                            FileTree.Kind.FILE,
                            0,
                            DataFile.unreadable(file, new IOException("it is not a regular file"))
                                    .opener());
                } else if (attributes.isSymbolicLink() && options.isEmpty()) {
                    add(
                            file,
                            FileTree.Kind.LINK,
                            0,
                            () -> IOUtils.toInputStream(
                                    Files.readSymbolicLink(file).toString(), UTF_8));
                } else {
                    add(file, FileTree.Kind.FILE, attributes.size(), () -> Files.newInputStream(file));
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) {
                if (!(e instanceof FileSystemLoopException)) {
                    add(
                            file,
                            FileTree.Kind.UNREADABLE,
                            0,
                            DataFile.unreadable(file, e).opener());
                }
                return FileVisitResult.CONTINUE;
            }

            private void add(Path file, FileTree.Kind kind, long size, IOSupplier<InputStream> opener) {
                String relative = Folders.relative(root, file);
                String name =
                        relative.isEmpty() ? folder.toString() : start + relative.replace('/', File.separatorChar);
                entries.add(new FileTree.Entry(new DataFile(name, relative, opener), kind, size));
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
