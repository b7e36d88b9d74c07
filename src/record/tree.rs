//! The moves of a game with their variations, comments and labels.
//!
//! Opening libraries have millions of nodes, so these lie in one array, and nothing here recurses.

use std::collections::HashMap;
use std::iter::successors;

use crate::rules::{Move, Spot};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct NodeId(u32);

/// The place of a label's text in the tree. The default is none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Tag(u32);

impl NodeId {
    /// The start, before any move. As a child or a sibling, it stands for none.
    pub const ROOT: Self = Self(0);

    fn some(self) -> Option<Self> {
        (self != Self::ROOT).then_some(self)
    }
}

#[derive(Clone, Debug)]
struct Node {
    mv: Move,
    is_marked: bool,
    parent: NodeId,
    child: NodeId,
    sibling: NodeId,
    /// The parent's label on this move's point. In a library nearly every move has one.
    tag: Tag,
}

#[derive(Clone, Debug)]
pub(crate) struct Tree {
    nodes: Vec<Node>,
    tags: Vec<String>,
    comments: HashMap<NodeId, String>,
    /// Those that are no child's tag.
    labels: HashMap<NodeId, Vec<(Spot, String)>>,
}

impl Node {
    fn new(mv: Move, parent: NodeId) -> Self {
        Self {
            mv,
            is_marked: false,
            parent,
            child: NodeId::ROOT,
            sibling: NodeId::ROOT,
            tag: Tag::default(),
        }
    }
}

impl Tree {
    /// One line, with no variations.
    pub fn of(moves: impl IntoIterator<Item = Move>) -> Self {
        let root = Node::new(Move::PASS, NodeId::ROOT);
        let mut tree = Self {
            nodes: vec![root],
            tags: vec![String::new()],
            comments: HashMap::new(),
            labels: HashMap::new(),
        };
        moves
            .into_iter()
            .fold(NodeId::ROOT, |parent, mv| tree.append(parent, None, mv));
        tree
    }

    /// The move that leads to a node other than the root.
    pub fn mv(&self, id: NodeId) -> Move {
        self.node(id).mv
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        id.some().map(|id| self.node(id).parent)
    }

    pub fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).sibling.some()
    }

    /// The first goes on with the line, and the others are its variations.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.node(id).child.some(), |&child| {
            self.next_sibling(child)
        })
    }

    /// The nodes after `id`, always taking the first child.
    pub fn line_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&node| self.children(node).next()).skip(1)
    }

    /// The nodes from the first move to `id`.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> =
            successors(id.some(), |&node| self.node(node).parent.some()).collect();
        path.reverse();
        path
    }

    /// Whether it can be reached from the root.
    pub fn holds(&self, id: NodeId) -> bool {
        let is_linked = |node: NodeId| {
            self.children(self.node(node).parent)
                .any(|child| child == node)
        };
        (id.0 as usize) < self.nodes.len() && self.path(id).into_iter().all(is_linked)
    }

    /// Every node with its depth, each before its children.
    pub fn walk(&self) -> impl Iterator<Item = (NodeId, usize)> {
        successors(Some((NodeId::ROOT, 0)), |&(id, depth)| {
            let child = self.children(id).next().map(|child| (child, depth + 1));
            let mut upwards = successors(Some(id), |&node| self.parent(node)).enumerate();
            child.or_else(|| {
                upwards.find_map(|(up, node)| Some((self.next_sibling(node)?, depth - up)))
            })
        })
    }

    pub fn comment(&self, id: NodeId) -> &str {
        self.comments.get(&id).map_or("", String::as_str)
    }

    pub fn is_marked(&self, id: NodeId) -> bool {
        self.node(id).is_marked
    }

    /// What is written on the board at this node, in the order of the points.
    pub fn labels(&self, id: NodeId) -> Vec<(Spot, &str)> {
        let tagged = self
            .children(id)
            .filter_map(|child| Some((self.mv(child).to?, self.tag(child)?)));
        let mut labels: Vec<_> = tagged.chain(self.loose_labels(id)).collect();
        labels.sort_by_key(|&(spot, _)| spot);
        labels.dedup_by_key(|&mut (spot, _)| spot);
        labels
    }

    pub(super) fn tag(&self, id: NodeId) -> Option<&str> {
        let Tag(place) = self.node(id).tag;
        (place > 0).then(|| self.tags[place as usize].as_str())
    }

    pub(super) fn loose_labels(&self, id: NodeId) -> impl Iterator<Item = (Spot, &str)> {
        self.labels
            .get(&id)
            .into_iter()
            .flatten()
            .map(|(spot, text)| (*spot, text.as_str()))
    }

    /// Whether it holds nothing but one line of moves.
    pub fn is_plain(&self) -> bool {
        let is_bare = |(id, _)| {
            self.next_sibling(id).is_none()
                && !self.is_marked(id)
                && self.comment(id).is_empty()
                && self.labels(id).is_empty()
        };
        self.walk().all(is_bare)
    }

    /// The child with this move, which becomes the last variation if it is new.
    pub fn add(&mut self, parent: NodeId, mv: Move) -> NodeId {
        let (known, last) = (
            self.children(parent).find(|&child| self.mv(child) == mv),
            self.children(parent).last(),
        );
        known.unwrap_or_else(|| self.append(parent, last, mv))
    }

    /// `last` is the parent's last child so far.
    pub(super) fn append(&mut self, parent: NodeId, last: Option<NodeId>, mv: Move) -> NodeId {
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node::new(mv, parent));
        *self.link_after(parent, last) = id;
        id
    }

    /// Takes a node out, with all that follows it. It can be put back by [`Self::restore`].
    pub fn remove(&mut self, id: NodeId) -> Option<NodeId> {
        let parent = self.parent(id)?;
        let before = self
            .children(parent)
            .take_while(|&child| child != id)
            .last();
        *self.link_after(parent, before) = self.node(id).sibling;
        before
    }

    /// `before` is the sibling that it is to follow.
    pub fn restore(&mut self, id: NodeId, before: Option<NodeId>) {
        if let Some(parent) = self.parent(id) {
            self.node_mut(id).sibling = std::mem::replace(self.link_after(parent, before), id);
        }
    }

    /// Makes the way to this node the main line.
    pub fn promote(&mut self, id: NodeId) {
        for node in self.path(id) {
            self.remove(node);
            self.restore(node, None);
        }
    }

    pub fn set_comment(&mut self, id: NodeId, text: String) {
        if text.is_empty() {
            self.comments.remove(&id)
        } else {
            self.comments.insert(id, text)
        };
    }

    pub(super) fn add_to_comment(&mut self, id: NodeId, text: &str) {
        let comment = self.comments.entry(id).or_default();
        comment.extend([if comment.is_empty() { "" } else { "\n" }, text]);
    }

    /// Quicker than [`Self::set_label`]. Of two on one point, the first shows.
    pub(super) fn add_label(&mut self, id: NodeId, spot: Spot, text: &str) {
        let labels = self.labels.entry(id).or_default();
        if !text.is_empty() && labels.iter().all(|label| label.0 != spot) {
            labels.push((spot, text.into()));
        }
    }

    pub(super) fn mark(&mut self, id: NodeId) {
        self.node_mut(id).is_marked = true;
    }

    /// No text takes the label away.
    pub fn set_label(&mut self, id: NodeId, spot: Spot, text: &str) {
        for child in self
            .children(id)
            .filter(|&child| self.mv(child).to == Some(spot))
            .collect::<Vec<_>>()
        {
            self.set_tag(child, Tag::default());
        }
        let labels = self.labels.entry(id).or_default();
        labels.retain(|&(known, _)| known != spot);
        labels.extend((!text.is_empty()).then(|| (spot, text.into())));
    }

    pub(super) fn new_tag(&mut self, text: String) -> Tag {
        self.tags.push(text);
        Tag(self.tags.len() as u32 - 1)
    }

    pub(super) fn set_tag(&mut self, id: NodeId, tag: Tag) {
        self.node_mut(id).tag = tag;
    }

    fn link_after(&mut self, parent: NodeId, before: Option<NodeId>) -> &mut NodeId {
        match before {
            Some(sibling) => &mut self.node_mut(sibling).sibling,
            None => &mut self.node_mut(parent).child,
        }
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }
}

/// By what it holds, however that is stored.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        fn contents(
            tree: &Tree,
        ) -> impl Iterator<Item = (usize, Move, bool, &str, Vec<(Spot, &str)>)> {
            tree.walk().map(|(id, depth)| {
                (
                    depth,
                    tree.mv(id),
                    tree.is_marked(id),
                    tree.comment(id),
                    tree.labels(id),
                )
            })
        }
        contents(self).eq(contents(other))
    }
}

impl Eq for Tree {}
