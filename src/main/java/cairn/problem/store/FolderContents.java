package cairn.problem.store;

import cairn.support.io.DataFile;
import cairn.support.io.FolderTransaction;
import cairn.support.io.Folders;
import java.io.File;
import java.io.IOException;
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

/** Lists the files in a folder at any depth, following links and skipping hidden folders. */
public final class FolderContents {
    private FolderContents() {}

    /** Returns the files. Each file or folder that cannot be listed goes to {@code unreadable} instead. */
    public static List<DataFile> files(Path folder, Consumer<DataFile> unreadable) throws IOException {
        List<DataFile> files = new ArrayList<>();
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                boolean isJunk = !inner.equals(folder) && TestFiles.isJunk(String.valueOf(inner.getFileName()));
                boolean isUnfinished = !isJunk && FolderTransaction.isUnfinishedIn(inner);
                if (isUnfinished) {
                    unreadable.accept(DataFile.unreadable(inner, unfinishedSwap("it")));
                }
                return isJunk || isUnfinished ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                String relative = Folders.relative(folder, file);
                String start = folder + (folder.toString().endsWith(File.separator) ? "" : File.separator);
                files.add(new DataFile(start + relative.replace('/', File.separatorChar), relative, () -> {
                    // Opening a pipe would wait for ever.
                    if (attributes.isOther()) {
                        throw new IOException("it is not a regular file");
                    }
                    return Files.newInputStream(file);
                }));
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) {
                if (!(e instanceof FileSystemLoopException)) {
                    unreadable.accept(DataFile.unreadable(file, e));
                }
                return FileVisitResult.CONTINUE;
            }
        });
        return files;
    }

    /** The error for a folder that a killed build has left with part of one suite, or with parts of two. */
    static IOException unfinishedSwap(String where) {
        return new IOException("a build left an unfinished swap of files in " + where + " (" + FolderTransaction.JOURNAL
                + "); `cairn build` restores it");
    }
}
