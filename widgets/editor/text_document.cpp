#include "editor/text_document.h"

#include "support/error.h"
#include "support/files.h"
#include "support/tr.h"

#include <QFileInfo>
#include <QPlainTextDocumentLayout>
#include <QStringList>
#include <QTextCursor>

#include <utility>

namespace oplab {
namespace {

/// Only what differs, so that the cursor and the marks elsewhere stay put.
Splice difference(const QString &before, const QString &after)
{
    const qsizetype head =
        std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first - before.begin();
    const qsizetype tail =
        std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first
        - before.rbegin();
    return {head, before.size() - head - tail, after.mid(head, after.size() - head - tail)};
}

} // namespace

TextDocument::TextDocument(const QString &path)
    : m_path(path), m_onDisk(readDisk()), m_disk(QFileInfo::exists(path) ? Disk::InStep : Disk::Missing)
{
    m_content.setDocumentLayout(new QPlainTextDocumentLayout(&m_content));
    connect(&m_content, &QTextDocument::contentsChanged, this, [this] {
        if (!isLoading())
            emit edited();
    });
    connect(&m_content, &QTextDocument::modificationChanged, this, &TextDocument::stateChanged);
    connect(&m_loader, &QTimer::timeout, this, &TextDocument::loadSome);
    startLoading();

    m_diskSettled.setSingleShot(true);
    m_diskSettled.setInterval(100);
    connect(&m_diskSettled, &QTimer::timeout, this, &TextDocument::checkDisk);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_diskSettled, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_diskSettled, qOverload<>(&QTimer::start));
    watch();
}

void TextDocument::setPath(const QString &path)
{
    m_path = path;
    watch();
    emit stateChanged();
}

QString TextDocument::text() const
{
    // toPlainText() would turn no-break spaces into spaces.
    return isLoading() ? m_onDisk.text() : m_content.toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

void TextDocument::apply(const std::vector<Splice> &splices)
{
    finishLoading();
    QTextCursor cursor(&m_content);
    // Undoing returns the text view to where the block began.
    if (!splices.empty())
        cursor.setPosition(static_cast<int>(splices.front().position));
    cursor.beginEditBlock();
    for (const Splice &splice : splices) {
        cursor.setPosition(static_cast<int>(splice.position));
        cursor.setPosition(static_cast<int>(splice.position + splice.removed), QTextCursor::KeepAnchor);
        cursor.insertText(splice.inserted);
    }
    cursor.endEditBlock();
}

void TextDocument::replaceText(const QString &after)
{
    finishLoading();
    if (const QString before = text(); before != after)
        apply({difference(before, after)});
}

void TextDocument::checkDisk()
{
    watch();
    try {
        if (!QFileInfo::exists(m_path)) {
            setDisk(Disk::Missing);
        } else if (readDisk() == m_onDisk.bytes()) {
            setDisk(m_hasNotedConflict && isModified() ? Disk::Changed : Disk::InStep);
        } else {
            emit changedOnDisk();
            isModified() ? setDisk(Disk::Changed) : reload();
        }
    } catch (const Error &) { // Reloading it will say why.
        setDisk(Disk::Changed);
    }
}

void TextDocument::noteConflict()
{
    m_hasNotedConflict = true;
    checkDisk();
}

void TextDocument::reload()
{
    m_hasNotedConflict = false;
    finishLoading();
    m_onDisk = FileText(readDisk());
    m_disk = Disk::InStep;
    // A larger change, made in one step that can be undone, would hold up the window.
    constexpr qsizetype mostUndoneCharacters = 200'000;
    if (difference(text(), m_onDisk.text()).inserted.size() <= mostUndoneCharacters) {
        replaceText(m_onDisk.text());
        m_content.setModified(false);
    } else {
        emit aboutToLoadAnew();
        startLoading();
        emit edited();
    }
    emit stateChanged();
}

void TextDocument::keepOwnText()
{
    finishLoading();
    m_onDisk = FileText(readDisk());
    m_content.setModified(true);
    setDisk(Disk::InStep);
}

void TextDocument::save()
{
    finishLoading();
    if (isModified() && !m_onDisk.isLossless())
        throw Error(Tr::tr("This file is not UTF-8 text. It is read-only here, because saving would damage it."));
    const QByteArray bytes = isModified() ? m_onDisk.encode(text()) : m_onDisk.bytes();
    if (bytes != m_onDisk.bytes() || m_disk != Disk::InStep) {
        makeFolder(folderOf(m_path));
        writeAtomically(m_path, bytes);
        m_onDisk = FileText(bytes);
    }
    m_content.setModified(false);
    setDisk(Disk::InStep);
    emit saved();
}

QByteArray TextDocument::readDisk() const
{
    const QFileInfo file(m_path);
    if (!file.exists())
        return {};
    if (!file.isFile())
        throw Error(Tr::tr("%1 is not a regular file.", m_path));
    if (file.size() > sizeLimitBytes)
        throw Error(Tr::tr("%1 is larger than the editor's limit of %2 MiB.", m_path, sizeLimitBytes >> 20));
    return readBytes(m_path);
}

void TextDocument::startLoading()
{
    m_loader.start();
    m_loadedLength = 0;
    m_content.setUndoRedoEnabled(false);
    m_content.clear();
    loadSome();
}

void TextDocument::loadSome()
{
    constexpr qsizetype charactersPerTurn = 40'000;
    const QString &all = m_onDisk.text();
    const qsizetype lineEnd = all.indexOf(u'\n', m_loadedLength + charactersPerTurn);
    const qsizetype end = lineEnd < 0 ? all.size() : lineEnd + 1;
    QTextCursor cursor(&m_content);
    cursor.movePosition(QTextCursor::End);
    cursor.insertText(all.mid(m_loadedLength, end - m_loadedLength));
    m_loadedLength = end;
    if (end < all.size())
        return;
    m_content.setUndoRedoEnabled(true);
    m_content.setModified(false);
    m_loader.stop();
    emit stateChanged();
}

void TextDocument::finishLoading()
{
    while (isLoading())
        loadSome();
}

void TextDocument::setDisk(Disk disk)
{
    m_hasNotedConflict = m_hasNotedConflict && disk != Disk::InStep;
    if (std::exchange(m_disk, disk) != disk)
        emit stateChanged();
}

void TextDocument::watch()
{
    // Afresh, since a save by renaming ends a watch. The folder's watch sees a missing file come back.
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    m_watcher.addPath(QFileInfo::exists(m_path) ? m_path : folderOf(m_path));
}

} // namespace oplab
