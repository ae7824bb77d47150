#include "dialogs/manual_dialog.h"

#include <QDir>
#include <QHBoxLayout>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>

namespace modescope {
namespace {

const char* const folder = ":/manual/";

QString textOf(const QString& file)
{
    QFile page(folder + file);
    return page.open(QIODevice::ReadOnly) ? QString::fromUtf8(page.readAll()) : QString();
}

/// In the order of the README's table.
QStringList pageFiles()
{
    QStringList files;
    for (const auto& link :
         QRegularExpression(R"(docs/[\w-]+\.md)").globalMatch(textOf("README.md").section("## Documentation", 1)))
        files += link.captured();
    return files;
}

class Browser : public QTextBrowser {
public:
    /// No wider than the page, which would otherwise scroll sideways.
    QVariant loadResource(int type, const QUrl& name) override
    {
        QVariant found = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return found;
        const QImage image = QImage::fromData(found.toByteArray());
        const int width = std::min(image.width(), viewport()->width() - 60);
        QImage fitted = image.scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation);
        fitted.setDevicePixelRatio(devicePixelRatio());
        return fitted;
    }

protected:
    /// Markdown's headings have no anchors of their own, so they get the names that links expect.
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override
    {
        static const QRegularExpression punctuation(QStringLiteral(R"([^\w -])"));
        QTextBrowser::doSetSource(name, type);
        document()->setDocumentMargin(16);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() == 0)
                continue;
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({block.text().toLower().remove(punctuation).replace(' ', '-')});
            QTextCursor heading(block);
            heading.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            heading.mergeCharFormat(anchor);
            QTextBlockFormat room;
            room.setTopMargin(block == document()->begin() ? 0 : 18);
            room.setBottomMargin(8);
            heading.mergeBlockFormat(room);
        }
        scrollToAnchor(name.fragment());
    }
};

} // namespace

ManualDialog::ManualDialog(QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Manual"));
    setAttribute(Qt::WA_DeleteOnClose);
    const QStringList files = pageFiles();
    auto* pages = new QListWidget;
    pages->setAccessibleName(tr("Pages"));
    for (const QString& file : files)
        pages->addItem(textOf(file).section('\n', 0, 0).mid(2));
    pages->setFixedWidth(pages->sizeHintForColumn(0) + 24);
    auto* browser = new Browser;
    browser->setAccessibleName(tr("Manual"));
    browser->setOpenLinks(false);

    auto* row = new QHBoxLayout(this);
    row->addWidget(pages);
    row->addWidget(browser, 1);
    resize(QSize(1150, 800).boundedTo(parent->size()));
    row->activate();

    const auto indexOf = [files](const QUrl& url) { return static_cast<int>(files.indexOf("docs/" + url.fileName())); };
    connect(pages, &QListWidget::currentRowChanged, browser,
            [=](int index) { browser->setSource(QUrl(QString("qrc") + folder + files.value(index))); });
    connect(browser, &QTextBrowser::anchorClicked, browser, [=](const QUrl& link) {
        if (const QUrl target = browser->source().resolved(link); indexOf(target) >= 0)
            browser->setSource(target);
    });
    connect(browser, &QTextBrowser::sourceChanged, pages, [=](const QUrl& url) {
        const QSignalBlocker quiet(pages);
        pages->setCurrentRow(indexOf(url));
    });
    // Once it is shown, so that the images know their room.
    QMetaObject::invokeMethod(pages, [pages] { pages->setCurrentRow(0); }, Qt::QueuedConnection);
}

} // namespace modescope
